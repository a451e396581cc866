from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def faulty_logs_can_be_imported(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]), prepend=":")
