"""What the checks of MythWatch's answers may use. Each function asks the engine."""
