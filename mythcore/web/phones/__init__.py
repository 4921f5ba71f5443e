"""The engine's side of playing on several devices. The host's page asks on each guest's behalf."""
