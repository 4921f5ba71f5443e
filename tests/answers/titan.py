"""What the checks of Mytho TITAN's answers may use. Each function asks the engine."""
