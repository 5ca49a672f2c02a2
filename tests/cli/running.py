import pytest

from mtg_dungeon.cli.main import run


def call(capsys, *args):
    """The exit status, standard output and standard error of a command."""
    with pytest.raises(SystemExit) as stopped:
        run([str(arg) for arg in args])
    return stopped.value.code, *capsys.readouterr()
