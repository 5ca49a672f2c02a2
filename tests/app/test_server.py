"""The `app` command's server, and what it refuses."""

import json
import socket
from contextlib import closing
from http.client import HTTPConnection
from queue import SimpleQueue
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from mtg_dungeon.app import server
from mtg_dungeon.app.requests import MOST_REQUEST_BYTES
from tests.app.running import run_app
from tests.cli.running import call

JSON = {"Content-Type": "application/json"}
DESCRIBE = '{"op": "describe"}'


@pytest.fixture(scope="module")
def port(tmp_path_factory, dead_address):
    with run_app(tmp_path_factory.mktemp("cache"), dead_address) as address:
        assert address == f"http://127.0.0.1:{urlsplit(address).port}/"
        yield urlsplit(address).port


def ask(port, method, path, body=None, headers=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_the_page_comes_with_a_strict_policy(port):
    status, headers, body = ask(port, "GET", "/")
    assert (status, body) == (200, (server.STATIC / "index.html").read_bytes())
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none';")
    assert "frame-ancestors 'self'" in policy
    assert not any(word in policy for word in ("unsafe", "http", "*"))


def test_every_file_of_the_front_end_is_served(port):
    for path in filter(lambda path: path.is_file(), server.STATIC.rglob("*")):
        status, _, body = ask(port, "GET", f"/{path.relative_to(server.STATIC).as_posix()}")
        assert (status, body) == (200, path.read_bytes()), path


def test_progress_comes_before_the_reply(port):
    request = json.dumps({"op": "build", "deck": {"kind": "starter"}, "choices": {"rooms": 2}})
    own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    *steps, last = map(json.loads, ask(port, "POST", "/api", request, JSON | own)[2].splitlines())
    assert steps[0]["progress"]["message"] == "Reading the deck"
    assert len(last["reply"]["view"]["levels"][0]["rooms"]) == 2


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "other.example:{port}"),
        ("Host", "127.0.0.1.other.example:{port}"),
        ("Host", "127.0.0.1:1"),
        ("Host", ""),
        ("Origin", "http://other.example"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(port, header, value):
    headers = JSON | {header: value.format(port=port)}
    assert ask(port, "POST", "/api", DESCRIBE, headers)[0] == 403
    assert ask(port, "GET", "/", None, headers)[0] == 403


def test_the_api_takes_only_posted_json(port):
    assert ask(port, "POST", "/api", DESCRIBE, JSON)[0] == 200
    assert ask(port, "POST", "/api", DESCRIBE, {"Content-Type": "text/plain"})[0] == 415
    assert ask(port, "GET", "/api")[0] == ask(port, "OPTIONS", "/api")[0] == 405


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/server.py", "/styles"])
def test_no_other_file_is_served(port, path):
    assert ask(port, "GET", path)[0] == 404


def test_too_large_a_request_is_refused_unread(port):
    headers = JSON | {"Content-Length": str(MOST_REQUEST_BYTES + 1)}
    assert ask(port, "POST", "/api", None, headers)[0] == 413
    assert f"= {MOST_REQUEST_BYTES:_};" in (server.STATIC / "transport.js").read_text("utf-8")


def test_it_listens_on_loopback_only_and_opens_the_browser(monkeypatch, capsys):
    bound, opened = [], SimpleQueue()

    def create_server(app, *, sockets, **_):
        bound.extend(each.getsockname() for each in sockets)
        return SimpleNamespace(run=lambda: None)

    monkeypatch.setattr(server, "create_server", create_server)
    monkeypatch.setattr("webbrowser.open", opened.put)
    status, out, _ = call(capsys, "app", "--port", 0, "--offline")
    ((host, port),) = bound
    assert (status, host) == (0, "127.0.0.1")
    assert out == f"{opened.get(timeout=30)}\n" == f"http://127.0.0.1:{port}/\n"


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as held:
        status, out, err = call(capsys, "app", "--port", held.getsockname()[1], "--offline")
    assert (status, out) == (2, "")
    assert "pick another with --port" in err
