"""The window's state, its timeline and its slow work."""
