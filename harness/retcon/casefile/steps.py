"""Every step: its word, what follows the word, and what may stand beside it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from retcon.casefile import faults, replicas
from retcon.casefile.config import CHANGES, NAMES, REFUSED_CHANGES
from retcon.casefile.quantities import DURATION, NUMBER, SIZE
from retcon.casefile.records import RECORDS, STATE
from retcon.casefile.schema import (
    BOOLEAN,
    LIMITS,
    TEXT,
    Form,
    Schema,
    Scope,
    choice,
    list_of,
    mapping,
    named,
    number,
    optional,
    reference,
)
from retcon.casefile.yaml import Invalid, Node, quote, unknown
from retcon_props import steps as kinds
from retcon_props.batches import CODECS
from retcon_props.settings import INT32_MAX, INT64_MAX
from retcon_props.steps import ERROR_CODES, Check, Step, unrolled

_ERROR = named("error", choice("error code", ERROR_CODES).about("The refusal that is expected"))
_OFFSET = named("offset", number(NUMBER))
_OFFSETS = list_of(_OFFSET, "records")
_CODEC = named("codec", choice("codec", CODECS))
_CHECK = mapping(
    {
        "offsets": _OFFSETS.about("All the offsets that are read, in order"),
        "present": _OFFSETS.about("Offsets that are among those read"),
        "absent": _OFFSETS.about("Offsets that are not among those read"),
        "state": STATE.about("The whole table that replaying the read gives"),
        "start": _OFFSET.about("The start offset"),
        "end": _OFFSET.about("The offset that the next record will get"),
        "segments": _OFFSETS.about("The base offsets, where the log shows them"),
        "sizes": list_of(number(SIZE), "records").about("Each segment's bytes, likewise"),
        "markers": _OFFSETS.about("Where the transaction markers are, if the log shows batches"),
        "empty": _OFFSETS.about("The base offsets of batches with no record left, likewise"),
        "codecs": list_of(_CODEC, "records").about("The codec of each batch of records, likewise"),
        "local-start": _OFFSET.about("The first offset with a local copy, if the log shows tiers"),
        "copied-end": _OFFSET.about("The first offset with no remote copy, likewise"),
        "from": number(NUMBER, -INT64_MAX).about("Where to read from; by default, the start"),
        "reset": choice("reset", ("earliest", "latest")).about("Where to go when out of range"),
        "isolation": choice("isolation", ("uncommitted", "committed")),
        "error": _ERROR,
    }
)
_CHECK_FORM = named("check", Form(_CHECK.read, {**_CHECK.schema, "minProperties": 1}))
_TIMES = number(NUMBER, 1)


def _check(fields: dict[str, Any], exact: bool, line: int, error: str | None = None) -> Check:
    if error and "error" in fields:
        raise Invalid(line, "`error` stands both inside the check and beside it")
    error = fields.pop("error", error)
    if not (error or fields.keys() - {"reset", "isolation"}):
        hint = "; `retcon fill` can fill it in" if exact else ", such as `state` or `present`"
        raise Invalid(line, f"`{'exact' if exact else 'expect'}` needs something to check{hint}")
    fields = {name.replace("-", "_"): value for name, value in fields.items()}
    read_from, committed = fields.pop("from", None), fields.pop("isolation", "") == "committed"
    return Check(
        exact=exact, read_from=read_from, committed=committed, error=error, line=line, **fields
    )


def _advance(node: Node, scope: Scope) -> int:
    ms = _SIGNED_DURATION.read(node, scope)
    if ms < 0:
        raise Invalid(node.line, "time cannot go back; to backdate a record, give it `at`")
    return ms


_SIGNED_DURATION = number(DURATION, -INT64_MAX)


def _nothing(node: Node, scope: Scope) -> None:
    raise Invalid(node.line, f"{node.name} takes no value")


def _rounds(node: Node, scope: Scope) -> tuple[Step, ...]:
    fields = _REPEAT.read(node, scope)
    body: Node = fields["steps"]
    outer_round, before = scope.round, dict(scope.spent)
    outer_used_round = scope.used_round

    # A step that does not use {i} is read once, and shared by all rounds.
    scope.round = 0
    first: list[tuple[Node | None, Step]] = []
    if not body.items():
        raise Invalid(body.line, "`repeat` has no steps")
    scope.spend("steps", len(body.items()), body)
    for item in body.items():
        scope.used_round = False
        step = _step(item, scope)
        first.append((item if scope.used_round else None, step))

    after_first = dict(scope.spent)
    for what in LIMITS:  # refuse before doing the work
        scope.spend(what, (after_first[what] - before[what]) * (fields["times"] - 1), node)
    projected, scope.spent = scope.spent, after_first
    rounds = [step for _, step in first]
    for scope.round in range(1, fields["times"]):
        rounds += [_step(varying, scope) if varying else step for varying, step in first]
    scope.spent = {what: max(scope.spent[what], projected[what]) for what in LIMITS}
    scope.round, scope.used_round = outer_round, outer_used_round
    return tuple(unrolled(rounds))


_REPEAT = mapping(
    {
        "times": _TIMES,
        "steps": Form(lambda node, _: node, reference("steps")).about("{i} is the round, from 0"),
    },
    required=["times", "steps"],
)


class Kind(NamedTuple):
    about: str
    argument: Form[Any]
    make: Callable[..., Step]
    """From the argument, with `line` and what stands beside the word as keywords."""
    beside: Mapping[str, Form[Any]] = {"error": _ERROR}
    may_be_bare: bool = False


def _bare(about: str, make: Callable[..., Step]) -> Kind:
    argument = Form(optional(Form(_nothing, {}), None).read, {"type": "null"})
    return Kind(about, argument, lambda _, **rest: make(**rest), may_be_bare=True)


def _with_flag(about: str, make: Callable[..., Step], flag: str) -> Kind:
    argument = optional(choice("option", [flag]), "")
    return Kind(about, argument, lambda word, **rest: make(bool(word), **rest), may_be_bare=True)


def _append(entries: tuple[kinds.Entry, ...], one_batch: bool = False, **beside: Any) -> Step:
    unset = beside.pop("max-timestamp", None) is not None
    return kinds.Append(entries, one_batch, unset_max_timestamp=unset, **beside)


_STEP = Form(lambda node, scope: _step(node, scope), reference("step"))
_BESIDE_RECORDS: Mapping[str, Form[Any]] = {
    "error": _ERROR,
    "txn": TEXT.about("The transaction that the records are in"),
    "producer": TEXT.about("A producer that lives on: transactional with `txn`, else idempotent"),
    "codec": _CODEC.about("How the client compresses each batch"),
    "max-timestamp": choice("word", ["none"]).about(
        "The header's greatest timestamp is left unset"
    ),
    "zombie": BOOLEAN.about("Sent by the producer's instance from before the last `fence`"),
    "autocommit": BOOLEAN.about(
        "In a transaction of its own, whose marker the case does not count"
    ),
}
KINDS = {
    "append": Kind("One batch for each record", RECORDS, _append, _BESIDE_RECORDS),
    "batch": Kind(
        "One batch for all the records", RECORDS, partial(_append, one_batch=True), _BESIDE_RECORDS
    ),
    "retry": Kind("Sends a producer's last batch again", TEXT, kinds.Retry),
    "fence": Kind("Starts a new instance of a producer, with the next epoch", TEXT, kinds.Fence),
    "commit": Kind(
        "Commits a transaction", TEXT, lambda txn, **rest: kinds.EndTxn(txn, True, **rest)
    ),
    "abort": Kind(
        "Aborts a transaction", TEXT, lambda txn, **rest: kinds.EndTxn(txn, False, **rest)
    ),
    "roll": _bare("Closes the active segment, if it holds anything", kinds.Roll),
    "advance": Kind(
        "Moves time; nothing else happens", Form(_advance, number(DURATION).schema), kinds.Advance
    ),
    "clean": _with_flag("One look by the cleaner", kinds.Clean, "force"),
    "retain": _bare("One retention check", kinds.Retain),
    "copy": _bare("Copies the segments that are due to the remote tier", kinds.Copy),
    "settle": _with_flag(
        "Rolls, then retains and cleans until nothing changes",
        lambda unforced, **rest: kinds.Settle(not unforced, **rest),
        "unforced",
    ),
    "configure": Kind("Changes settings", CHANGES, kinds.Configure),
    "unset": Kind("Removes settings, so that their defaults apply", NAMES, kinds.Unset),
    "lookup": Kind(
        "Looks up a time relative to now, or the times at and just after the records'",
        optional(_SIGNED_DURATION, None),
        kinds.Lookup,
        may_be_bare=True,
    ),
    "probe": _bare("Reads a page from every offset, or from 256 spread over the log", kinds.Probe),
    "skip": Kind(
        "Uses up the log's offsets, and none of the case's",
        number(NUMBER, 1, INT32_MAX),
        kinds.Skip,
    ),
    "recreate": _bare("Deletes the log and makes it anew, with the same settings", kinds.Recreate),
    "delete-records": Kind(
        "Moves the start offset; -1 is the end", number(NUMBER, -INT64_MAX), kinds.DeleteRecords
    ),
    "restart": _with_flag("Reopens the log", kinds.Restart, "crash"),
    "flush": _bare("Makes all that was acknowledged outlast a loss of power", kinds.Flush),
    "interrupt": Kind(
        "Disturbs a step at each of its file calls; the log recovers, and the case goes on",
        faults.request(_STEP, faults.INTERRUPTED),
        faults.interrupt,
        faults.BESIDE_INTERRUPT,
    ),
    "overlap": Kind(
        "Holds a step, or a `read`, at each of its file calls while other steps run",
        faults.request(_STEP, faults.HELD),
        faults.overlap,
        {"meanwhile": faults.meanwhile(_STEP), "call": faults.CALL},
    ),
    "recover": Kind(
        "Kills the idle log, or cuts its power; it recovers from its folder",
        optional(choice("option", ["power"]), ""),
        faults.recover,
        {"error": _ERROR, "loss": faults.LOSS},
        may_be_bare=True,
    ),
    "replicas": Kind("Gives the log this many replicas", replicas.REPLICA, kinds.Replicas, {}),
    "lead": Kind("Makes a replica the leader", replicas.REPLICA, kinds.Lead, {}),
    "away": Kind("Takes a replica away", replicas.REPLICA, kinds.Away, {"by": replicas.BY}),
    "back": Kind("Brings a replica back, until it is in sync", replicas.REPLICA, kinds.Back, {}),
    "stall": Kind(
        "Lets the cleaner pass while a follower has yet to copy the records",
        replicas.REPLICA,
        replicas.stall,
        {"records": RECORDS},
    ),
    "await-removal": Kind(
        "Settles until the leader has cleaned these offsets away, or the case is not exercised",
        list_of(_OFFSET, "records", may_be_empty=False),
        kinds.AwaitRemoval,
        {},
    ),
    "repeat": Kind("Plays steps several times", Form(_rounds, _REPEAT.schema), kinds.Repeat, {}),
    "expect": Kind(
        "What every conforming log must show",
        _CHECK_FORM,
        lambda fields, **rest: _check(fields, False, **rest),
    ),
    "exact": Kind(
        "What Kafka shows", _CHECK_FORM, lambda fields, **rest: _check(fields, True, **rest)
    ),
}
_REFUSED_CONFIGURE = KINDS["configure"]._replace(argument=REFUSED_CHANGES)


def _word(node: Node, fields: dict[str, Node]) -> str:
    words = list(filter(KINDS.__contains__, fields))
    if len(words) > 1:
        raise Invalid(
            (fields[words[1]].key or node).line,
            f"`{words[0]}` and `{words[1]}` are two steps: give each its own `-`",
        )
    if not words:
        others = [name for name in fields if name not in _BESIDE_RECORDS]
        if others:
            raise Invalid(node.line, unknown("step", others[0], KINDS))
        raise Invalid(node.line, "no step here; `error` and `txn` go beside one, with no `-`")
    return words[0]


def _bare_step(node: Node, word: str) -> Step:
    if word not in KINDS:
        first, *rest = word.replace(":", " ").split() or [""]
        if first in KINDS and rest:
            raise Invalid(node.line, f"write it as {quote(first + ': ' + ' '.join(rest))}")
        raise Invalid(node.line, unknown("step", word, KINDS))
    if word == "exact":
        return _check({}, True, node.line)
    if not KINDS[word].may_be_bare:
        raise Invalid(node.line, f"`{word}` needs a colon and a value")
    return KINDS[word].make(None, line=node.line)


def _step(node: Node, scope: Scope) -> Step:
    if not isinstance(node.value, dict):
        if node.is_blank or isinstance(node.value, list):
            raise node.mismatch("a step in each item")
        return _bare_step(node.on_one_line(), node.value)
    word = _word(node, node.value)
    kind = KINDS[word]
    beside = {}
    if len(node.value) > 1:
        for name, field in node.fields([word, *kind.beside], f"key beside `{word}`:").items():
            if name != word:
                beside[name] = kind.beside[name].read(field, scope)
    if word == "configure" and beside.get("error") == "invalid-config":
        kind = _REFUSED_CONFIGURE
    return kind.make(kind.argument.read(node.value[word], scope), line=node.line, **beside)


def _schema(word: str, kind: Kind) -> Schema:
    return mapping({word: kind.argument.about(kind.about), **kind.beside}, [word]).schema


_STEP_SCHEMA = {
    "anyOf": [
        *({"const": word, "description": k.about} for word, k in KINDS.items() if k.may_be_bare),
        *(_schema(word, kind) for word, kind in KINDS.items()),
        mapping(
            {"configure": REFUSED_CHANGES, "error": choice("error code", ["invalid-config"])},
            required=["configure", "error"],
        ).schema,
    ]
}
STEPS = named(
    "steps", list_of(named("step", Form(_step, _STEP_SCHEMA)), "steps", may_be_empty=False)
)
