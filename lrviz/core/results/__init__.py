"""What is said about a fit: errors, tests, diagnoses and measures."""
