"""Whether a fit will hold on new data: folds, penalty paths and resamples."""
