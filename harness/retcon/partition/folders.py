"""Explains a partition's folder, or every partition in a broker's log directory."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from retcon.casefile.setting_names import BROKER_NAMES
from retcon.errors import UsageError
from retcon.partition import answers
from retcon.partition.account import Account, Report
from retcon.partition.explaining import explain
from retcon.partition.folder import (
    CLEANER_FILE,
    Folder,
    never_dynamic,
    read_folder,
    topic_of,
    why_no_log,
)
from retcon.partition.groups import Position, committed_in
from retcon.partition.loading import Progress, loaded, search_files
from retcon.partition.origin import Unreadable, read_again_if_changed
from retcon.partition.question import Question
from retcon.partition.remedies import ranked
from retcon.partition.settings import INTERNAL_TOPICS, Sources, TopicSettings, resolve
from retcon.partition.settings_files import Level
from retcon.partition.words import show_size


def size_of(paths: Iterable[Path]) -> int:
    """Of the segments in these folders, or of these files."""
    files = (file for path in paths for file in (path.glob("*.log*") if path.is_dir() else [path]))
    return sum(_file_size(file) for file in files)


def _file_size(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


class FolderReader:
    def __init__(self, question: Question, progress: Progress) -> None:
        self._question, self._progress = question, progress
        self._never_dynamic = cache(lambda log_dir: never_dynamic(log_dir, BROKER_NAMES))
        self._committed_in = cache(committed_in)

    def partition(self, path: Path, one_of_many: bool = False) -> Account:
        if why := why_no_log(path):
            raise UsageError(f"{why}. To search it for a key, explain its log directory with --key")
        return read_again_if_changed(lambda: self._explain(read_folder(path), one_of_many))

    def log_dir(self, log_dir: Path, paths: Sequence[Path]) -> Report:
        accounts, notes, unknown, files = [], [], [], []
        key, number = self._question.key, self._question.partition
        for path in paths:
            if why := why_no_log(path):
                notes.append(f"{why} ({show_size(size_of([path]))})")
                if key is not None:
                    holding, unsearched = search_files(sorted(path.glob("*.log*")), key)
                    files += holding
                    unknown += [
                        f"Not known: {fact}. To find out, {how}" for fact, how in unsearched
                    ]
            elif number is None or (topic_of(path) or ("", -1))[1] == number:
                try:
                    accounts.append(self.partition(path, one_of_many=True))
                except Unreadable as error:
                    unknown.append(f"Not known: all of {path.name}, which cannot be read: {error}")
        if not accounts and (key is None or not notes):
            raise UsageError(
                "\n".join([f"{log_dir} has no partition to explain", *unknown, *notes])
            )
        return Report(
            partitions=accounts,
            name=str(log_dir),
            answer=answers.of(accounts, answers.LOG_DIR, self._question, files, not unknown),
            unknown=unknown + answers.unknown_across(accounts),
            topics=ranked(accounts),
            notes=notes,
        )

    def _explain(self, folder: Folder, one_of_many: bool) -> Account:
        question, settings = self._question, self._settings(folder, one_of_many)
        interval = int(settings.rules["index.interval.bytes"])
        position = self._position(folder)
        with loaded(folder, interval, question.key, self._progress) as (reference, origin):
            return explain(reference, origin, settings, question, position, one_of_many)

    def _settings(self, folder: Folder, one_of_many: bool) -> TopicSettings:
        sources = Sources.of(self._question.files, folder.topic, one_of_many)
        if Level.TOPIC in sources.complete:
            sources.never_dynamic = self._never_dynamic(folder.log_dir)
        # Only the cleaner lists a partition in its checkpoint.
        sources.looks_compacted = CLEANER_FILE in folder.offsets
        changes = self._question.changes
        if one_of_many and folder.topic in INTERNAL_TOPICS:
            changes = [change for change in changes if change.level != Level.TOPIC]
        return resolve(sources, changes, folder.topic)

    def _position(self, folder: Folder) -> Position | None:
        if (group := self._question.group) is None:
            return None
        offsets = self._committed_in(folder.log_dir, group)
        if offsets is None or folder.topic is None or folder.number is None:
            return Position(group, None, is_known=False)
        return Position(group, offsets.get((folder.topic, folder.number)))
