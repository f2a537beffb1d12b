"""The main window, which puts the parts together, and its start."""
