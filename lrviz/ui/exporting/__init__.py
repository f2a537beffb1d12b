"""The Export dialog, and pictures that are drawn away from the screen."""
