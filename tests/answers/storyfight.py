"""What the checks of Story Fight's answers may use. Each function asks the engine."""
