"""The dice roller's widgets."""
