"""What views draw with: plots, canvases, markers, regions and formulas."""
