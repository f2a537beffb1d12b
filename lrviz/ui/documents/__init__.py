"""Work that has a file: saving it, and keeping it safe until then."""
