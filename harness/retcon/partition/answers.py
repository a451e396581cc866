"""The lines that answer the question first, for one partition or across several."""

from collections.abc import Iterator, Sequence

from retcon.partition.account import Account, Change, GroupAnswer, KeyStatus, Range
from retcon.partition.dates import first_of, joined, last_of
from retcon.partition.origin import Origin
from retcon.partition.question import Question
from retcon.partition.words import (
    as_text,
    quoted,
    roughly,
    show_dates,
    show_setting,
    show_size,
    show_span,
)
from retcon_props.wording import counted

MAX_NAMED = 3
_ONE_REPLICA = "a follower may lag behind its leader"
LOG_DIR = f"in this broker's folders ({_ONE_REPLICA}, and other brokers have other partitions)"


def scope_of(origin: Origin) -> str:
    """Where a key was looked for."""
    if origin.folder is None:
        return f"in {origin.name}"
    return f"in this folder (it is one replica of one partition, and {_ONE_REPLICA})"


def of(
    accounts: Sequence[Account],
    scope: str,
    question: Question,
    other_files: Sequence[str] = (),
    all_read: bool = True,
) -> list[str]:
    """`other_files` hold values of the key, and belong to no partition."""
    return [
        *_of_key(accounts, question.key, scope, other_files, all_read),
        *(_of_offset(accounts) if question.offset is not None else ()),
        *_of_group(accounts),
        *_of_change(accounts, question, all_read),
    ]


def unknown_across(accounts: Sequence[Account]) -> list[str]:
    """Each text once, after the partitions that have it."""
    where: dict[str, list[str]] = {}
    for account in accounts:
        for text in account.unknown:
            where.setdefault(text, []).append(account.partition)
    return [f"{_some(names)}: {text}" for text, names in where.items()]


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - MAX_NAMED:,} more" * (len(names) > MAX_NAMED)
    return ", ".join(names[:MAX_NAMED]) + more


def _of_key(
    accounts: Sequence[Account],
    wanted: bytes | None,
    scope: str,
    other_files: Sequence[str],
    all_read: bool,
) -> Iterator[str]:
    if wanted is None:
        return
    found = {account.partition: account.key for account in accounts if account.key}
    now, key = accounts[0].now if accounts else 0, quoted(as_text(wanted))
    exact = {name: each.exact for name, each in found.items() if each.exact.last_gone}
    similar = {name: each.containing for name, each in found.items() if each.containing.last_gone}
    files = [*(file for each in found.values() for file in each.leftover_files), *other_files]
    is_complete = all_read and all(each.complete for each in found.values())
    if exact:
        yield f"Yes, the key {key} {_held(exact, is_complete, now)}"
    if similar:
        keys = list(dict.fromkeys(quoted(k) for status in similar.values() for k in status.keys))
        lead = (
            "Other keys contain"
            if exact
            else "No value has exactly this key, but other keys contain"
        )
        yield f"{lead} {key}, such as {_some(keys)}, which may be someone else's"
        yield f"That text {_held(similar, is_complete, now)}"
    if files:
        yield (
            f"A value of {key}, or of a key that contains it, is on disk in {_some(files)}. "
            "No consumer can read it. The broker removes .deleted files and -delete folders after "
            "file.delete.delay.ms, and never a -stray folder"
        )
    if not is_complete and not (exact or similar or files):
        yield (
            f"It is unknown whether the key {key} still has a value: there is none among the "
            "records that were read, but not all could be read"
        )
    elif not is_complete and not (exact or similar):
        yield "Whether there are more is unknown, since not all records could be read"
    elif not (exact or similar or files):
        if any(account.asked or account.containing for account in accounts):
            yield f"No value of {key} is left {scope}. Only tombstones still show the key"
        else:
            yield f"No, {scope} no record has the key {key}, or a key that contains those bytes"
    bounds: dict[str, list[str]] = {}
    for name, each in found.items():
        if each.bound:
            bounds.setdefault(each.bound, []).append(name)
    for bound, names in list(bounds.items())[:MAX_NAMED]:
        yield f"{_some(names)}: {bound}" if len(bounds) > 1 else bound


def _held(statuses: dict[str, KeyStatus], is_complete: bool, now: int) -> str:
    doubted = sum(status.maybe_deleted for status in statuses.values())
    values = sum(status.values for status in statuses.values()) - doubted
    deleted = sum(status.deleted_values for status in statuses.values())
    parts = [counted(values, "readable value")] * (values > 0)
    parts += [f"{counted(doubted, 'value')} on disk (whether readable is unknown)"] * (doubted > 0)
    parts += [f"{counted(deleted, 'deleted value')} on disk"] * (deleted > 0)
    last = joined([s.last_gone for s in statuses.values() if s.last_gone], last_of)
    text = f"still has {'at least ' * (not is_complete)}{' and '.join(parts)}"
    which = "The last" if is_complete else "Whether there are more is unknown. The last of these"
    return f"{text}, in {_some(list(statuses))}. {which} {show_dates(last, now)}"


def _of_offset(accounts: Sequence[Account]) -> Iterator[str]:
    for account in accounts[:MAX_NAMED]:
        for record in account.asked or ():
            yield f"Offset {record.offset} of {account.partition}: {record.goes}"
        if account.asked_note:
            yield f"{account.partition}: {account.asked_note}"


def _of_group(accounts: Sequence[Account]) -> Iterator[str]:
    found = {account.partition: account.group for account in accounts if account.group}
    if not found:
        return
    group = f"The group {quoted(next(iter(found.values())).group)}"
    reading = {name: each for name, each in found.items() if each.committed is not None}
    if not reading:
        if all(each.definite for each in found.values()):
            yield f"{group} has no committed offset here: it never read this, or they expired"
        else:
            yield f"{group}: what it has lost is unknown, since its offsets could not be read"
        return
    yield f"{group} {_has_lost(reading)}"
    yield from _will_lose(list(reading.values()), accounts[0].now)
    topics = {account.topic for account in accounts if account.partition in reading}
    if rest := [a.partition for a in accounts if a.topic in topics and a.partition not in reading]:
        yield f"It has no committed offset in {_some(rest)}, so what it has missed there is unknown"


def _has_lost(reading: dict[str, GroupAnswer]) -> str:
    lost = sum(each.lost for each in reading.values())
    compacted = sum(each.compacted for each in reading.values())
    maybe_lost = sum(each.maybe_lost for each in reading.values())
    is_definite = all(each.definite for each in reading.values())
    where = _some([name for name, each in reading.items() if each.lost or each.maybe_lost])
    if maybe_lost:
        text = (
            f"has lost an unknown number of offsets in {where}: at least {lost:,}, and at worst "
            f"{lost + maybe_lost:,}"
        )
    elif lost:
        count = "at least " * (not is_definite) + counted(lost, "offset")
        text = f"has lost {count}, deleted before it read them, in {where}"
    elif is_definite:
        text = "has lost nothing to retention"
    else:
        text = "has lost nothing among the records that were read; the rest is unknown"
    if compacted:
        text += f". Compaction has removed {counted(compacted, 'offset')} that it had not read"
    if missed := [name for name, each in reading.items() if each.may_have_missed_deletes]:
        return f"{text}. It is unknown whether it missed deletes with them, in {_some(missed)}"
    return text + ", and none can have been a key's last delete" * bool(compacted)


def _will_lose(reading: Sequence[GroupAnswer], now: int) -> Iterator[str]:
    unread = sum(each.unread for each in reading)
    text = f"It has {counted(unread, 'record')} to read"
    if not all(each.definite for each in reading):
        text = f"How many records it has to read is unknown: {unread:,} were found"
    if records := [each.loses_records for each in reading if each.loses_records]:
        first = joined(records, first_of)
        if all(
            when.definite and when.earliest is None for when in (first.idle, first.in_use) if when
        ):
            text += ", and retention takes none of them"
        else:
            text += f". If it reads no further, the first that it needs {show_dates(first, now)}"
    yield text
    if deletes := [each.loses_deletes for each in reading if each.loses_deletes]:
        when = show_dates(joined(deletes, first_of), now)
        yield f"If its next tombstone goes unread, it misses a delete. That tombstone {when}"


def _total(ranges: Sequence[Range]) -> Range:
    least, most = sum(each.least for each in ranges), sum(each.most for each in ranges)
    return Range(least, most, all(each.definite for each in ranges))


def _records(count: Range) -> str:
    if count.least == count.most:
        return counted(count.most, "record")
    return show_span(f"{count.least:,}", counted(count.most, "record"))


def _of_change(accounts: Sequence[Account], question: Question, all_read: bool) -> Iterator[str]:
    found = [account.change for account in accounts if account.change]
    if not found:
        return
    settings = {name: value for change in found for name, value in change.settings.items()}
    if question.changes and not settings:
        yield "The change does not reach this data; the notes say why"
        return
    what = (
        " ".join(show_setting(*each) for each in settings.items())
        or f"Waiting {roughly(question.wait)}"
    )
    idle = _total([change.idle for change in found])
    idle.definite &= all_read
    in_use = _total([change.in_use or change.idle for change in found])
    # Writes can also make a change look smaller, by pushing the same records out anyway.
    writes_add = in_use.most > idle.most
    if not idle.definite:
        worst = f"At worst it removes {_amount(found)} that would otherwise stay"
        worst = worst if idle.most else "The records that were read all stay for now"
        if not all_read or not all(change.complete for change in found):
            worst += ", and any that were not read may go"
        yield f"{what}: what it removes is unknown. {worst}"
    elif idle.most or (in_use.definite and not writes_add):
        text = f"{what} removes {_amount(found)} that would otherwise stay"
        if not idle.most and not all(change.in_use for change in found):
            text += ", with no further writes"
        yield text if idle.most or question.wait else f"{text}, for now. --in looks further ahead"
    else:
        yield f"{what} takes effect only with the next writes"
    if writes_add or (idle.definite and not in_use.definite):
        lead = f"Within {roughly(found[0].within)} of further writes, it"
        if in_use.definite:
            yield f"{lead} removes {_records(in_use)} of today's that would otherwise stay"
        else:
            yield f"{lead} removes an unknown number: at worst {counted(in_use.most, 'record')}"
    if idle.definite and (stays := sum(change.stays.records for change in found)):
        keeps = "may keep" if any(account.unknown for account in accounts) else "keeps"
        yield f"It {keeps} {counted(stays, 'record')} that would otherwise go"


def _amount(found: Sequence[Change]) -> str:
    records, size, live = (
        sum(getattr(change.goes, name) for change in found) for name in ("records", "bytes", "live")
    )
    if not records:
        return "no record"
    details = [f"about {show_size(size)}"] * (size > 0)
    details += [f"with the latest value of {counted(live, 'key')}"] * (live > 0)
    return counted(records, "record") + f" ({', '.join(details)})" * bool(details)
