"""The exact fit."""
