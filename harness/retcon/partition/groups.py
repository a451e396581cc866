"""What a consumer group has lost of a partition, and what it loses if it reads no further."""

import struct
from pathlib import Path
from typing import NamedTuple

from retcon.partition.account import Dates, GroupAnswer, When
from retcon.partition.dates import dates_of, first_of, joined
from retcon.partition.folder import EPOCH_FILE, START_FILE, read_folder
from retcon.partition.forecast import Forecaster
from retcon.partition.loading import loaded
from retcon.partition.origin import Deletion, Missing
from retcon.partition.reference import Extent, Premises, offsets_from
from retcon.partition.rules import Rules
from retcon.partition.survey import Place, Survey
from retcon.partition.words import as_text, quoted
from retcon_props.settings import INT32_MAX

_COMMIT_KEY_VERSIONS = (b"\0\0", b"\0\1")
_COMMIT = struct.Struct(">hq")
"""How every version of a committed offset's value begins: the version, and the offset."""


class Position(NamedTuple):
    group: str
    committed: int | None
    is_known: bool = True
    """False if the group's offsets could not be read."""


def committed_in(log_dir: Path, group: str) -> dict[tuple[str, int], int] | None:
    """By topic and partition, from the broker's own offsets topic. None if that lacks the group."""
    name = group.encode(errors="surrogateescape")
    prefix = struct.pack(">H", len(name) % 2**16) + name
    for path in sorted(log_dir.glob("__consumer_offsets-*[0-9]")):
        with loaded(read_folder(path), INT32_MAX, prefix, lambda _: None) as (reference, _):
            reference.begin(Rules({}), Premises(start=-1, checkpoint=-1))
            places = reference.survey(None, INT32_MAX, latest_only=True)["asked"]
            keys, found = reference.keys(places), {}
            for place in places:
                # A version, the group, the topic after its length, and the partition.
                version, rest = keys[place["key"]][:2], keys[place["key"]][2:]
                is_commit = version in _COMMIT_KEY_VERSIONS and rest.startswith(prefix)
                if is_commit and len(value := reference.value(place) or b"") >= _COMMIT.size:
                    where = as_text(rest[len(prefix) + 2 : -4]), int.from_bytes(rest[-4:])
                    found[where] = _COMMIT.unpack_from(value)[1]
        if found:
            return found
    return None


def group_answer(
    forecaster: Forecaster, position: Position, survey: Survey, before: Extent
) -> GroupAnswer:
    origin, group, committed = forecaster.origin, position.group, position.committed
    if not position.is_known:
        fact = (
            f"the offsets of the group {quoted(group)}: no __consumer_offsets folder here has them"
        )
        remedy = f"explain kafka://HOST:PORT/{origin.topic or 'TOPIC'}"
        forecaster.blame([Missing(fact, remedy)], "the group has missed all that has been removed")
    if committed is None:
        return GroupAnswer(group, None, position.is_known)
    forecaster.blame(origin.unread, "the group has lost those records, or soon will")
    first = max(committed, before.start)
    deletion = origin.just_deleted or _unseen_start(forecaster, before)
    is_start_doubted = deletion is not None and deletion.start > first
    needs_remote = bool(origin.remote) and committed < origin.remote.stop
    unread = forecaster.reference.compare(offsets_from(first), b"")
    gaps = max(0, before.end - first - unread["records"])
    # On a compacted topic, a consumer loses nothing with a value that a later one replaces.
    compacts = forecaster.settings.rules.settings.compacts
    wanted = ("live", "keyless") if compacts else ("live", "keyless", "superseded", "tombstones")
    places = [place for place in unread["oldest"] if place["kind"] in (*wanted, "tombstones")]
    dates = dates_of(forecaster, places, "the group's unread records would")

    def first_loss(kinds: tuple[str, ...]) -> Dates | None:
        found = [dates[place["offset"]] for place in places if place["kind"] in kinds]
        if found and (is_start_doubted or needs_remote):
            # The first that it needs may be one that is gone already, or that was not read.
            at_once = When(None, forecaster.now, None, definite=False)
            found.append(Dates(at_once, None))
        return joined(found, first_of) if found else None

    start = origin.remote.start if origin.remote else before.start
    lost = max(0, start - committed)
    latest_start = max(before.start, deletion.start if deletion else 0)
    maybe_lost = max(0, latest_start - committed) - lost
    if deletion and is_start_doubted:
        forecaster.blame([deletion.missing], f"the group has lost {lost + maybe_lost:,} offsets")
    missed = (compacts and lost + maybe_lost > 0) or (
        gaps > 0 and _had_time_to_expire(forecaster, before, first)
    )
    if missed:
        fact = "whether the removed offsets that the group never read held tombstones"
        remedy = "compare the consumer's keys with the topic's; the broker no longer shows it"
        forecaster.blame([Missing(fact, remedy)], "the consumer keeps keys that were deleted")
    return GroupAnswer(
        group,
        committed,
        definite=not (origin.unread or is_start_doubted) and committed <= survey["end"],
        lost=lost,
        maybe_lost=maybe_lost,
        compacted=gaps,
        may_have_missed_deletes=missed,
        unread=unread["records"] - unread["markers"],
        loses_records=first_loss(wanted),
        loses_deletes=first_loss(("tombstones",)),
    )


def _unseen_start(forecaster: Forecaster, before: Extent) -> Deletion | None:
    """In a copy that lacks both files which show the start, any record may have been deleted."""
    folder = forecaster.origin.folder
    if not folder or not forecaster.settings.may_delete:
        return None
    if EPOCH_FILE in folder.offsets or (folder.log_dir / START_FILE).exists():
        return None
    fact = f"the log's start offset, since there is no {START_FILE} beside the folder"
    return Deletion(before.end, Missing(fact, "copy that file too"))


def _had_time_to_expire(forecaster: Forecaster, before: Extent, first: int) -> bool:
    """Whether a tombstone that followed the last record before the gaps can be gone by now."""
    previous = before.last_before_gap(first)
    if previous is None:
        return True
    found = forecaster.reference.compare(struct.pack("qq", previous, previous), b"")
    place: Place = found["oldest"][0]
    kept_for = Rules(forecaster.settings.present).settings.delete_retention_ms
    is_guess = "delete.retention.ms" in forecaster.settings.unknown
    return is_guess or not 0 <= forecaster.now - place["timestamp"] < kept_for
