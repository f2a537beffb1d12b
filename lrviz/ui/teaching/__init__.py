"""Lessons: showing them, writing them and printing them."""
