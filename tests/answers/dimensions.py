"""What the checks of Myth Dimensions's answers may use. Each function asks the engine."""
