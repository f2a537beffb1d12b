"""What every part of the window is built from: theme, language and small widgets."""
