"""Lessons: their scenes, their files, and the course."""
