"""The content policy of the app's page."""

from collections.abc import Sequence

from mtg_dungeon.rendering.html import hash_inline_sources


def write_policy(*, card_hosts: Sequence[str] = (), runs_python: bool = False) -> str:
    """Return a policy that allows the app's own files, and requests to `card_hosts`.

    A frame with a blob address inherits it, so it also allows the book's one style and script.
    """
    style, script = hash_inline_sources()
    rules = {
        "default-src": "'none'",
        "script-src": f"'self' '{script}'" + (" 'wasm-unsafe-eval'" if runs_python else ""),
        "style-src": f"'self' '{style}'",
        "img-src": "'self' data: blob:",
        "frame-src": "blob:",
        "worker-src": "'self' blob:" if runs_python else "'none'",
        "connect-src": " ".join(("'self'", *card_hosts)),
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{name} {sources}" for name, sources in rules.items())
