"""Each release's commands.txt lists its commands and their flags, and all of them still exist."""

import re
from pathlib import Path

import pytest

from retcon.cli import main

LISTS = sorted(Path(__file__).parent.glob("*/commands.txt"))


@pytest.mark.parametrize("line", [line for path in LISTS for line in path.read_text().splitlines()])
def test_every_command_keeps_its_flags(capsys, line):
    command, *flags = line.split()
    with pytest.raises(SystemExit) as ended:
        main([command, "--help"])
    assert ended.value.code == 0
    assert set(re.findall(r"--?[A-Za-z-]+", capsys.readouterr().out)) >= set(flags)
