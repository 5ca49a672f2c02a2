"""An adventure composed as typed pages, which `rendering` and `exports` print."""
