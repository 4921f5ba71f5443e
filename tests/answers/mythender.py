"""What the checks of Mythender's answers may use. Each function asks the engine."""
