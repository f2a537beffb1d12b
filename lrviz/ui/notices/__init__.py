"""Banners: diagnoses with their remedies, refusals and long waits."""
