"""A program written against the first release still runs."""

import runpy


def test_the_program_runs(monkeypatch, full_cache):
    monkeypatch.setattr("sys.argv", ["program.py", str(full_cache)])
    runpy.run_path("program.py", run_name="__main__")
