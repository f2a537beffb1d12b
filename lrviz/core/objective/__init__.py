"""What is minimised, and the Newton steps that minimise it."""
