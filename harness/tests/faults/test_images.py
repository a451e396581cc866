"""An image is the folder as it was."""

import os
from contextlib import suppress

import pytest

from retcon.errors import Refused
from retcon.faults.folders import remove
from retcon.faults.images import MAX_BYTES, Image


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "log").mkdir()
    return tmp_path / "log"


def restored(image, folder):
    (copy := folder.with_name("copy")).mkdir()
    image.restore(copy)
    return copy


def test_folders_links_holes_and_times_are_restored(folder):
    (folder / "sub").mkdir()
    with open(folder / "sub/sparse", "wb") as file:
        file.write(b"head"), file.seek(2**20), file.write(b"tail"), file.truncate(2**21)
    os.utime(folder / "sub/sparse", ns=(7, 7))
    os.link(folder / "sub/sparse", folder / "twin")
    os.symlink("sub/sparse", folder / "link")
    copy = restored(Image.of(folder), folder)
    assert (copy / "link").read_bytes() == (folder / "twin").read_bytes()
    assert (copy / "twin").samefile(copy / "sub/sparse")
    assert (copy / "twin").stat().st_mtime_ns == 7
    assert Image.of(copy).appearance == Image.of(folder).appearance


def test_modes_and_attributes_are_restored_and_do_not_hinder_removal(folder):
    (folder / "sub").mkdir()
    (folder / "sub/a").touch(0o400)
    with suppress(OSError):  # Not every file system has attributes.
        os.setxattr(folder, "user.owner", b"me")
    (folder / "sub").chmod(0o500), folder.chmod(0o710)
    copy = restored(Image.of(folder), folder)
    assert Image.of(copy).appearance == Image.of(folder).appearance
    assert copy.stat().st_mode & 0o777 == 0o710
    remove(copy), remove(folder)
    assert list(folder.parent.iterdir()) == []


def test_restoring_in_place_keeps_the_files_that_stay(folder):
    (folder / "stays").write_text("old"), (folder / "goes").write_text("1")
    earlier = Image.of(folder)
    (folder / "stays").write_text("new"), (folder / "goes").rename(folder / "comes")
    os.mkfifo(folder / "pipe")
    with open(folder / "stays") as file:
        earlier.restore(folder, Image.of(folder, earlier))
        assert file.read() == "old"
    assert sorted(os.listdir(folder)) == ["goes", "pipe", "stays"]


def test_a_folder_beyond_the_limit_is_refused(folder):
    with open(folder / "a", "wb") as file:
        file.seek(2 * MAX_BYTES), file.write(b"1")
    with pytest.raises(Refused, match="more than 64 MiB"):
        Image.of(folder)
