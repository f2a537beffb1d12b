"""From a table and a choice of its columns to a dataset."""
