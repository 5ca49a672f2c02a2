"""Files for other programs: virtual tabletops, trackers and notebooks."""
