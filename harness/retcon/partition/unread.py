"""The records of a partition that its folder may lack."""

from collections.abc import Iterator

from retcon.partition.folder import CLEANER_FILE, EPOCH_FILE, START_FILE, WATERMARK_FILE, Folder
from retcon.partition.origin import Deletion, Missing
from retcon.partition.rules import Rules
from retcon.partition.settings import TopicSettings
from retcon.partition.survey import Survey
from retcon_props.settings import TIERING
from retcon_props.wording import counted


def remote_offsets(folder: Folder, settings: TopicSettings) -> range:
    """Those below the first segment that a remote tier may still serve."""
    present = Rules(settings.present)
    could_be_tiered = TIERING in settings.unknown and not present.settings.compacts
    if folder.is_one_file or not (
        present.is_tiered or could_be_tiered or settings.has_vendors_tier
    ):
        return range(0)
    # The broker cuts both files at the start offset, but neither of them at once.
    start = max(0, *(folder.offsets.get(name, 0) for name in (START_FILE, EPOCH_FILE)))
    return range(start, folder.segments[0].base)


def just_deleted(folder: Folder, settings: TopicSettings, survey: Survey) -> Deletion | None:
    """A broker cuts its epochs as soon as records are deleted, and notes the new start later."""
    start, epoch = survey["start"], folder.offsets.get(EPOCH_FILE, 0)
    if epoch <= start or not settings.may_delete:
        return None
    fact = (
        f"whether offsets {start} to {epoch - 1} were deleted just now: {EPOCH_FILE} "
        f"begins at {epoch}, but {START_FILE} does not"
    )
    remedy = "read the folder again in a minute, when the broker has written that file"
    return Deletion(epoch, Missing(fact, remedy))


def unread_parts(folder: Folder, settings: TopicSettings, survey: Survey) -> Iterator[Missing]:
    by_address = f"explain kafka://HOST:PORT/{folder.topic or 'TOPIC'}"
    if folder.is_one_file:
        fact = "the partition's other segments, since this file is taken as the whole log"
        yield Missing(fact, "explain the file's folder")
    if remote := remote_offsets(folder, settings):
        where = "are only in" if Rules(settings.present).is_tiered else "may still be in"
        fact = (
            f"what offsets {remote.start} to {remote.stop - 1} hold, which {where} the remote tier"
        )
        yield Missing(fact, f"{by_address}, which reads both tiers")
    if gap := missing_segment(folder, Rules(settings.present).settings.compacts, survey):
        yield Missing(f"whether the folder is whole: {gap}", f"copy it again, or {by_address}")
    for path in folder.leftovers:
        is_kafkas = path.suffix in (".log", ".deleted", ".cleaned", ".swap")
        if not is_kafkas and not (folder.path / f"{path.name[:20]}.log").exists():
            fact = f"whether {path.name} is a segment of this log, packed or renamed"
            yield Missing(fact, f"restore it as {path.name[:20]}.log, or move it away")
    reached = max(
        folder.offsets.get(name, 0) for name in (START_FILE, CLEANER_FILE, WATERMARK_FILE)
    )
    if folder.is_future:
        fact = "the newest records, since the broker is still copying this folder from another disk"
        yield Missing(fact, "explain the partition's folder on that disk")
    elif reached > survey["end"]:
        fact = f"the records from offset {survey['end']} on: a checkpoint is already at {reached}"
        yield Missing(fact, f"copy the folder again, or {by_address}")


def missing_segment(folder: Folder, compacts: bool, survey: Survey) -> str | None:
    """It is never certain: a follower copies its leader's gaps, and a checkpoint can be stale."""
    if (checkpoint := folder.offsets.get(CLEANER_FILE, -1)) >= 0:
        why = f"{CLEANER_FILE} has the cleaner only at {checkpoint}"
    elif not compacts and not _has_gap_in_a_segment(folder, survey):
        why = "nothing else shows that this log was ever compacted"
    else:
        return None
    gaps = [gap for gap in folder.gaps if gap.start >= checkpoint and gap.stop > survey["start"]]
    if not gaps:
        return None
    first, *others = gaps
    more = f" (nor those of {counted(len(others), 'later gap')})" if others else ""
    return (
        f"{first.start:020}.log may be missing: no segment has offsets {first.start} to "
        f"{first.stop - 1}{more}, and {why}"
    )


def _has_gap_in_a_segment(folder: Folder, survey: Survey) -> bool:
    records = sum(
        each[kind]
        for each in survey["segments"]
        for kind in ("live", "superseded", "tombstones", "aborted", "keyless", "markers", "deleted")
    )
    between = sum(gap.stop - gap.start for gap in folder.gaps)
    return records + between < survey["end"] - folder.segments[0].base
