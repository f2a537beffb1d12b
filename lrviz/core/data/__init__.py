"""Rows, and the terms that are made from their columns."""
