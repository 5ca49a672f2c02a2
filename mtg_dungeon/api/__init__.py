"""The public functions: the one place that runs the whole flow."""
