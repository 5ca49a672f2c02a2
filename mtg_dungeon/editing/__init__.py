"""Changes to a finished adventure."""
