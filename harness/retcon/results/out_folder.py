"""The folder that `--out` names. In it, retcon replaces and removes only files that it wrote."""

import os
import re
import tempfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from retcon.errors import UsageError

RESULTS = "results.json"
PREVIOUS = "results.json.previous"
BUGS = "bugs"
BUG_FILES = ("README.md", "case.yaml", "reproduce.py")
BADGES = "badge-*.svg"

_SIGNATURES = {
    "results.json*": rb'(?s)\s*\{\s*"format":\s*\d+,\s*"target":.*?"not_offered":',
    "*.html": rb"(?s)<!doctype html>.{0,400}<title>(retcon report|[^<]* \xc2\xb7 retcon)</title>",
    "junit.xml": rb'<\?xml [^>]*>\s*<testsuites name="retcon"',
    "summary.md": rb"(?s)# Retention and compaction conformance\r?\n.*\n\| Guarantee \|",
    BADGES: rb"<svg [^>]*>\s*<title>retcon: ",
    "*.yaml": rb"(?s)title: .*\nabout: .*`retcon\s+fuzz",
}
"""How each kind of file begins, as every release has written it."""
_STAMP = "Written by retcon, checksum "
_STAMPED = re.compile(rf"(?s)(.*\n)(?:# |<!-- ){_STAMP}(\w{{8}})[^\n]*\n".encode())


def prepare(folder: Path) -> None:
    """Clears away an earlier run, so that it cannot pass for this one. Call it before any work.

    The earlier results are kept under another name until new ones are written.
    """
    bug_files = _bug_files(folder / BUGS)
    require_ours(folder / RESULTS, folder / PREVIOUS, *bug_files)
    require_writable(folder, f"--out {folder}")
    if (folder / RESULTS).exists():
        (folder / RESULTS).replace(folder / PREVIOUS)
    remove_ours([*folder.glob(BADGES), *bug_files])
    if bug_files:
        for emptied in (*{path.parent for path in bug_files}, folder / BUGS):
            with suppress(OSError):  # It holds a user's files too.
                emptied.rmdir()


def _bug_files(bugs: Path) -> list[Path]:
    """The files that a new run would replace in the bug folders of an earlier one."""
    if bugs.exists() and not bugs.is_dir():
        raise UsageError(f"{bugs} is a file, where retcon needs a folder. Give another --out")
    found = []
    for folder in sorted(bugs.glob("*")):
        files = [folder / name for name in BUG_FILES if os.path.isfile(folder / name)]
        if any(_STAMP.encode() in path.read_bytes() for path in files):
            found += files
    return found


def stamped(name: str, text: str) -> str:
    """The text of a bug's file, with a last line that shows later whether it was edited."""
    text += "\n"
    stamp = f"{_STAMP}{zlib.crc32(text.encode()):08x}."
    return text + (f"<!-- {stamp} -->\n" if name.endswith(".md") else f"# {stamp}\n")


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    data = path.read_bytes()
    if path.name in BUG_FILES:
        found = _STAMPED.fullmatch(data.replace(b"\r\n", b"\n"))
        return found is not None and found[2] == b"%08x" % zlib.crc32(found[1])
    return any(path.match(name) and re.match(begins, data) for name, begins in _SIGNATURES.items())


def require_ours(*paths: Path) -> None:
    """Refuses unless each file is absent, empty, or as retcon wrote it."""
    for path in paths:
        if path.exists() and not is_ours(path) and (path.is_dir() or path.stat().st_size):
            why = "retcon did not write it" + ", or it was edited" * (path.name in BUG_FILES)
            raise UsageError(f"will not replace {path}: {why}. Move it, or give another --out")


def remove_ours(paths: Iterable[Path]) -> None:
    for path in list(filter(is_ours, paths)):
        path.unlink()


def write(path: Path, text: str) -> None:
    require_ours(path)
    require_writable(path.parent, str(path))
    replace_file(path, text)


def require_writable(folder: Path, what: str) -> None:
    """Makes the folder, and tries it now so that a long run is not wasted."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except FileExistsError:
        raise UsageError(f"cannot write {what}: {folder} is a file, not a folder") from None
    except OSError as error:
        raise UsageError(f"cannot write {what}: {error.strerror}") from None


def replace_file(path: Path, content: str | bytes) -> None:
    """Writes the file whole or not at all. A link to it, and its permissions, stay."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        if real.exists():
            draft.chmod(real.stat().st_mode)
        draft.replace(real)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    finally:
        if draft.exists():
            draft.unlink()
