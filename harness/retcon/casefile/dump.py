"""Cases and steps as a person would write them."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence

from retcon.casefile.quantities import NUMBER, write_duration, write_size
from retcon.casefile.records import MISLEADING, PAD, RANDOM
from retcon.casefile.schema import ROUND
from retcon_props import steps as kinds
from retcon_props.history import NO_TIMESTAMP
from retcon_props.settings import INT64_MAX, POLICIES, SETTINGS
from retcon_props.sizes import random_padded
from retcon_props.steps import Case, Check, Entry, Step

WIDTH = 100
_LEAST_PADDING = 24
_LONGEST_SEED = 32
_PLAIN = re.compile(r"(?:[\w=/.+]|-(?=\w))[\w=/.+\- ]*(?<! )")
_PLAIN_PROSE = re.compile(r"\w(?!.*(?::\s|\s#)).*(?<![: ])")


def dump(case: Case) -> str:
    """YAML that loads as the same case."""
    lines = []
    for name, prose in (("title", case.title), ("about", case.about)):
        if prose:
            lines += _prose(name, prose)
    if case.guarantees:
        lines.append(f"guarantees: {_flow_list(case.guarantees)}")
    if case.config:
        lines += ["config:", *(f"  {line}" for line in show_settings(case.config))]
    return "\n".join([*lines, *_steps(case.steps)]) + "\n"


def show_step(step: Step) -> str:
    """One line, as a case would write the step, shortened if it is long."""
    if isinstance(step, kinds.Repeat):
        times, body = _period(step.steps)
        steps = _flow_list(map(_item, body[:9]))
        word = "repeat" if times > 1 else f"repeat ({len(body)} steps in all)"
        parts = [f"{{times: {times}, steps: {steps}}}" if times > 1 else steps]
    elif isinstance(step, kinds.Append):
        word, parts = _head(step)[0], [_flow_list(map(_record, step.entries[:WIDTH]))]
    else:
        word, argument = _head(step)
        parts = [argument] if argument else []
    beside = "".join(f", {line}" for line in _beside(step))
    text, room = ": ".join([word, *parts]), max(WIDTH - 20 - len(beside), 20)
    return (text if len(text) <= room else text[: room - 1] + "…") + beside


def check_fields(check: Check) -> dict[str, str]:
    """The fields of a check that are set, each as YAML on one line."""
    fields: dict[str, object] = {
        "from": check.read_from,
        "reset": check.reset,
        "isolation": "committed" if check.committed else None,
        "offsets": check.offsets,
        "present": check.present,
        "absent": check.absent,
        "state": None if check.state is None else _pairs(list(check.state.items())),
        "start": check.start,
        "end": check.end,
        "segments": check.segments,
        "sizes": check.sizes,
        "markers": check.markers,
        "empty": check.empty,
        "codecs": check.codecs,
        "local-start": check.local_start,
        "copied-end": check.copied_end,
        "error": check.error,
    }
    return {
        name: _flow_list(map(str, value)) if isinstance(value, tuple) else str(value)
        for name, value in fields.items()
        if value is not None
    }


def flow_mapping(fields: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{name}: {value}" for name, value in fields.items()) + "}"


def _flow_list(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"


def _steps(steps: Sequence[Step]) -> Iterator[str]:
    yield "steps:"
    for step in steps:
        first, *rest = _lines(step)
        yield f"  - {first}"
        yield from (f"    {line}" for line in rest)


def _lines(step: Step) -> list[str]:
    if isinstance(step, kinds.Repeat):
        times, body = _period(step.steps)
        return ["repeat:", f"  times: {times}", *(f"  {line}" for line in _steps(body))]
    word, argument = _head(step)
    beside = _beside(step)
    if isinstance(step, kinds.Append):
        records = [_record(entry) for entry in step.entries]
        argument = _flow_list(records)
        if len(argument) > WIDTH - 12:
            return [f"{word}:", *(f"  - {record}" for record in records), *beside]
    return [f"{word}: {argument}".rstrip() if argument or beside else word, *beside]


def _item(step: Step) -> str:
    text = show_step(step)
    return f"{{{text}}}" if _beside(step) else text


def _head(step: Step) -> tuple[str, str]:
    """The step's word and, records aside, what follows it."""
    match step:
        case kinds.Append():
            return "batch" if step.one_batch else "append", ""
        case kinds.EndTxn():
            return "commit" if step.commit else "abort", _text(step.txn)
        case kinds.Retry() | kinds.Fence():
            return type(step).__name__.lower(), _text(step.producer)
        case kinds.Lookup() if step.at is not None:
            return "lookup", write_duration(step.at)
        case kinds.Unset():
            return "unset", _flow_list(step.names)
        case kinds.Skip():
            return "skip", str(step.count)
        case kinds.Advance():
            return "advance", write_duration(step.ms)
        case kinds.Clean():
            return "clean", "force" if step.force else ""
        case kinds.Settle():
            return "settle", "" if step.force else "unforced"
        case kinds.Restart():
            return "restart", "crash" if step.crash else ""
        case kinds.Recover():
            return "recover", "power" if step.power else ""
        case kinds.Interrupt(inner) | kinds.Overlap(inner):
            return type(step).__name__.lower(), _inline(inner)
        case kinds.Replicas(n) | kinds.Lead(n) | kinds.Away(n) | kinds.Back(n) | kinds.Stall(n):
            return type(step).__name__.lower(), str(n)
        case kinds.AwaitRemoval():
            return "await-removal", _flow_list(map(str, step.offsets))
        case kinds.Fetch():
            return "read", str(step.offset)
        case kinds.Configure():
            return "configure", "{" + ", ".join(show_settings(step.config)) + "}"
        case kinds.DeleteRecords():
            return "delete-records", str(step.before)
        case Check():
            return "exact" if step.exact else "expect", flow_mapping(check_fields(step))
    return type(step).__name__.lower(), ""


def _beside(step: Step) -> list[str]:
    lines = []
    if isinstance(step, kinds.Append):
        fields = {
            "producer": step.producer is not None and _text(step.producer),
            "txn": step.txn is not None and _text(step.txn),
            "codec": step.codec != "none" and step.codec,
            "max-timestamp": step.unset_max_timestamp and "none",
            "zombie": step.zombie and "true",
            "autocommit": step.autocommit and "true",
        }
        lines += [f"{name}: {value}" for name, value in fields.items() if value]
    if step.error and not isinstance(step, Check):
        lines.append(f"error: {step.error}")
    return lines + _beside_fault(step)


def _beside_fault(step: Step) -> list[str]:
    match step:
        case kinds.Away(_, by) if by:
            return [f"by: {by}"]
        case kinds.Stall(_, entries):
            return [f"records: {_flow_list(map(_record, entries))}"]
        case kinds.Fetch(committed=True):
            return ["isolation: committed"]
        case kinds.Overlap(_, steps, call):
            pin = [f"call: {call}"] if call else []
            return [f"meanwhile: {_flow_list(map(_inline, steps))}", *pin]
        case kinds.Recover(_, loss) if loss:
            return [f"loss: {loss}"]
        case kinds.Interrupt(_, at, recovery, how):
            again = recovery if isinstance(recovery, str) else recovery and f"{{{recovery}}}"
            return [
                *([f"by: {how}"] if how != "kill" else ()),
                *(str(at).split(", ") if at else ()),
                *([f"recovery: {again}"] if again else ()),
            ]
    return []


def _inline(step: Step) -> str:
    """A step inside another, whole and on one line."""
    word, argument = _head(step)
    if isinstance(step, kinds.Append):
        argument = _flow_list(map(_record, step.entries))
    return f"{{{', '.join([f'{word}: {argument}', *_beside(step)])}}}" if argument else word


def _period(steps: Sequence[Step]) -> tuple[int, Sequence[Step]]:
    """The most rounds into which the steps divide, and one round."""
    count = len(steps)
    for length in range(1, count // 2 + 1):
        if count % length == 0 and all(steps[n] == steps[n - length] for n in range(length, count)):
            return count // length, steps[:length]
    return 1, steps


def show_settings(config: Mapping[str, str]) -> Iterator[str]:
    """Each setting as a case would write it, with units."""
    for name, value in config.items():
        kind = SETTINGS[name].kind
        if kind == "policy" and value not in POLICIES:
            yield f"{name}: {_flow_list(_text(word) for word in value.split(',') if word)}"
        elif re.fullmatch(NUMBER.pattern, value) and 0 < int(value) < INT64_MAX:
            write = {"duration": write_duration, "size": write_size}.get(kind, str)
            yield f"{name}: {write(int(value))}"
        else:
            yield f"{name}: {_text(value)}"


def _record(entry: Entry) -> str:
    key, value = _as_text(entry.key), _as_text(entry.value)
    if (
        entry == Entry(entry.key, entry.value)
        and key is not None
        and value is not None
        and "=" not in key
        and b"null" not in (entry.key, entry.value)
        and not {key, value} & set(MISLEADING)
    ):
        return _text(f"{key}={value}")
    fields = {"key": _data(entry.key), "value": _data(entry.value)}
    if entry.timestamp is not None:
        fields["timestamp"] = "none" if entry.timestamp == NO_TIMESTAMP else str(entry.timestamp)
    elif entry.at:
        fields["at"] = write_duration(entry.at)
    if entry.headers:
        fields["headers"] = _pairs([(name.encode(), data) for name, data in entry.headers])
    return flow_mapping(fields)


def _pairs(pairs: Sequence[tuple[bytes, bytes | None]]) -> str:
    fields = {_data(key): _data(value) for key, value in pairs}
    if len(fields) == len(pairs) and not any(k[0] == "{" or len(k) > WIDTH for k in fields):
        return flow_mapping(fields)
    return _flow_list(_record(Entry(key, value)) for key, value in pairs)


def _data(data: bytes | None) -> str:
    if data is None:
        return "null"
    if (text := _as_text(data)) is not None:
        return _text(text)
    if (padded := _as_padded(data) or _as_random(data)) is not None:
        return padded
    return flow_mapping({"hex": f'"{data.hex()}"'})


def _as_text(data: bytes | None) -> str | None:
    """The data as it would be typed, unless it is binary or mostly padding."""
    if data is None:
        return "null"
    text = data.decode(errors="surrogateescape")
    if ROUND in text or not text.replace("\n", "").replace("\t", "").isprintable():
        return None
    return None if _as_padded(data) else text


def _as_padded(data: bytes) -> str | None:
    pad = data[-1:]
    head = data.rstrip(pad)
    if len(data) - len(head) < _LEAST_PADDING or not pad.isascii():
        return None
    text = head.decode(errors="surrogateescape")
    if ROUND in text or not text.isprintable():
        return None
    fields = {"text": _text(text)} if text else {}
    fields["size"] = write_size(len(data))
    if pad.decode() != PAD:
        fields["pad"] = _text(pad.decode())
    return flow_mapping(fields)


def _as_random(data: bytes) -> str | None:
    for length in range(min(len(data) - _LEAST_PADDING, _LONGEST_SEED) + 1):
        head, probe = data[:length], length + _LEAST_PADDING
        if random_padded(head, probe) == data[:probe] and random_padded(head, len(data)) == data:
            text = head.decode(errors="surrogateescape")
            if ROUND not in text and text.isprintable():
                fields = {"text": _text(text)} if text else {}
                return flow_mapping(fields | {"size": write_size(len(data)), "pad": RANDOM})
    return None


def _text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() != "null":
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    return character if character.isprintable() else character.encode("unicode_escape").decode()


def _prose(name: str, text: str) -> list[str]:
    if not text.isprintable():
        return [f"{name}: {_text(text)}"]
    lines = textwrap.wrap(text, WIDTH - 2, break_long_words=False, break_on_hyphens=False)
    if len(lines) > 1 and " ".join(lines) == text and text[0] != " ":
        return [f"{name}: >-", *(f"  {line}" for line in lines)]
    return [f"{name}: {text if _PLAIN_PROSE.fullmatch(text) and text != 'null' else _text(text)}"]
