"""`--phones`, in a process of its own."""

import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from catchgames import cli
from tests.phones.handset import dial


@contextmanager
def launched(*arguments):
    """Yield the link that the program prints. It is killed afterwards, with no chance to tidy up."""
    command = [sys.executable, "-m", "catchgames", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        try:
            yield urlsplit(program.stdout.readline().strip())
        finally:
            program.kill()


def ask(phone, wanted, **message):
    phone.send(json.dumps(message))
    return next(reply for text in phone if (reply := json.loads(text))["type"] == wanted)


def test_the_printed_link_lets_a_phone_in_and_its_seat_outlasts_a_crash():
    with (
        launched("sketch", "--players", "Ann,Bo,Cy", "--phones", "127.0.0.1:0") as link,
        dial(link.netloc) as bo,
    ):
        seats = ask(bo, "seats", type="hello", secret=link.fragment)
        token = ask(bo, "welcome", type="sit", place=seats["choices"][1]["place"])["token"]
        assert ask(bo, "screen", type="typing")["prompt"] == "Phones ready, Bo"
    with launched("--phones", "127.0.0.1") as again, dial(again.netloc) as bo:
        assert again == link
        assert ask(bo, "screen", type="hello", token=token)["me"]["name"] == "Bo"


@pytest.mark.parametrize("address", ["0.0.0.0", "my-laptop", "127.0.0.1:", "127.0.0.1:70000", "::1"])
def test_anything_but_one_address_is_refused(address, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["--phones", address])
    assert "is not one address" in capsys.readouterr().err


def test_nothing_of_phones_is_loaded_until_they_are_turned_on():
    script = """
import sys
from catchgames.games.registry import GAMES
from catchgames.ui.shell import launch
from tests.rules.table import new_match
def play(window):
    window.start(new_match(3))
    print([name for name in sys.modules if ".phones" in name or name in ("websockets", "segno")])
    launch.QTimer.singleShot(0, window.close)
launch.run(GAMES, play)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60) == "[]\n"
