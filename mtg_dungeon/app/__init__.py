"""The app: one JSON API, the server that offers it, and the front end that calls it."""
