"""Safety of committed reads: they show all that is committed and stable, and nothing else."""

from collections.abc import Iterator

from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.state.ledger import Write
from retcon_props.state.view import View


def show_txn(write: Write) -> str:
    assert write.txn
    return f"the {'aborted' if write.aborted else 'open'} transaction {write.txn.name!r}"


def transactions_isolated(view: View) -> Iterator[Violation]:
    if view.snapshot.committed is None:
        return
    for read in view.reads:
        if read.committed and read.records:
            yield from _uncommitted_shown(view, read)
            yield from _open_skipped(view, read)
    for write in view.hidden_from_committed:
        message = f"a committed read ends without {write}, which is committed and stable."
        yield view.about("stable-hidden", write, message)
        if write.txn:
            message = f"{write} was committed, but a committed read leaves it out."
            yield view.about("committed-hidden", write, message)
        compacts = view.compacted_until is not None
        if compacts and view.ledger.is_latest(write) and not write.is_tombstone:
            message = f"a committed read leaves out {write}, its key's latest value."
            yield view.about("latest-hidden", write, message)


def _uncommitted_shown(view: View, read: h.Read) -> Iterator[Violation]:
    for record in read.records:
        write = view.ledger.by_offset.get(record.offset)
        if write and not write.committed:
            shows = f"a committed read from offset {read.offset} shows {write}"
            yield view.about("uncommitted-shown", write, f"{shows}, of {show_txn(write)}.")


def _open_skipped(view: View, read: h.Read) -> Iterator[Violation]:
    last = read.records[-1].offset
    for writes in view.ledger.open_writes.values():
        passed = (w for w in writes if read.offset <= w.offset and w.offset in view.present)
        if (write := next(passed, None)) and write.offset < last:
            yield view.about(
                "read-past-open",
                write,
                f"a committed read from offset {read.offset} goes on to offset {last}, past "
                f"{write}, of {show_txn(write)}. If that commits, the reader never sees it.",
            )
