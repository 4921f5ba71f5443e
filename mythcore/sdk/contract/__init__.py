"""The contract that a designer's game is tested against. It does not go to the browser."""
