"""A case's steps as calls on the `Topic` of templates/reproduce/client.py."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from retcon.casefile import show_step
from retcon.reports.reproduction.literals import record_source, source_of, timestamp_offset
from retcon_props import steps as s
from retcon_props.settings import Config, Settings

MAX_INLINE = 12
"""A step with more records than this takes them from a list at the end of the script."""
_BEYOND_A_CLIENT = {
    s.Restart: "a restart of the broker",
    s.ReplicaStep: "control of the broker's replicas",
    s.Retry: "a client that sends the same batch twice",
    s.Recreate: "a topic that is deleted and created again",
}


class NoScript(Exception):
    """Its message completes the sentence "There is no script, since the bug needs ..."."""


@dataclass(frozen=True)
class Written:
    """A record that the script keeps in a variable."""

    variable: str
    entry: s.Entry
    stamped: int | None
    """Its timestamp, counted from the start of the case. None if it is a fixed number."""


class StepWriter:
    def __init__(self, config: Config, named: Collection[int]) -> None:
        """The records with these offsets in the case get a variable."""
        self.config = dict(config)
        self.elapsed = 0
        self.records: dict[int, Written] = {}
        self.setup: list[str] = []
        """These lines start the clients, which takes time, before any limit begins to count."""
        self.tables: list[str] = []
        self._named = named
        self._count = 0
        self._producers: dict[tuple[str, str], str] = {}
        self._open: dict[str, str] = {}
        """The producer's variable for each open transaction."""

    @property
    def settings(self) -> Settings:
        return Settings.of(self.config)

    def lines(self, step: s.Step) -> list[str]:
        match step:
            case s.Append():
                return self._append(step)
            case s.EndTxn() if step.txn in self._open:
                verb = "commit" if step.commit else "abort"
                return [*self._marker(), f"topic.{verb}({self._open.pop(step.txn)})"]
            case s.Fence():
                return self._fence(step.producer)
            case s.Roll() | s.Settle():
                return [f"topic.{type(step).__name__.lower()}()"] * bool(self._count)
            case s.Advance():
                self.elapsed += step.ms
                return [f"topic.wait({step.ms / 1000:g})"]
            case s.Clean() | s.Retain() | s.Copy():
                return ["topic.wait(0.2)  # for the broker's background work"]
            case s.Configure() | s.Unset():
                return self._configure(step)
            case s.DeleteRecords():
                return [f"topic.delete_records(before={self._offset(step.before)})"]
            case s.Check() | s.Probe() | s.Lookup() | s.EndTxn():
                return ["topic.read()"]
        known = (why for kind, why in _BEYOND_A_CLIENT.items() if isinstance(step, kind))
        raise NoScript(next(known, f"a step that no client can take ({show_step(step)})"))

    def _configure(self, step: s.Configure | s.Unset) -> list[str]:
        changes = step.config if isinstance(step, s.Configure) else dict.fromkeys(step.names)
        if not step.error:
            merged = {**self.config, **changes}
            self.config = {name: value for name, value in merged.items() if value is not None}
        return [f"topic.configure({source_of(dict(changes))})"]

    def _offset(self, offset: int) -> str:
        if offset in self.records:
            return f"{self.records[offset].variable}.offset"
        if 0 <= offset < self._count:
            return f"marker_{offset}"
        return "topic.end()" + f" + {offset - self._count}" * (offset > self._count)

    def _marker(self) -> list[str]:
        self._count += 1
        return [f"marker_{self._count - 1} = topic.end()"] * (self._count - 1 in self._named)

    def _fence(self, name: str) -> list[str]:
        old = self._producers.get(("transactional", name))
        if old is None:
            raise NoScript("a client that raises an idempotent producer's epoch")
        new = self._producers["transactional", name] = f"{old}_again"
        self._producers["zombie", name] = old
        start = f"{new} = topic.transactional_producer({source_of(name)})"
        aborted = [txn for txn, producer in self._open.items() if producer == old]
        if not aborted:
            return [start]
        del self._open[aborted[0]]
        return [*self._marker(), f'with topic.ending({old}, "aborted"):', f"    {start}"]

    def _append(self, step: s.Append) -> list[str]:
        if step.unset_max_timestamp or any(entry.timestamp == 0 for entry in step.entries):
            raise NoScript("a timestamp field that confluent-kafka does not send")
        producer, lines = self._producer(step), []
        begins = step.autocommit or (step.txn and step.txn not in self._open)
        if begins:
            lines.append(f"topic.begin({producer})")
            if step.txn and not step.zombie:
                self._open[step.txn] = producer
        lines += self._writes(step, f", by={producer}" * bool(producer))
        return lines + [f"topic.commit({producer})"] * step.autocommit

    def _writes(self, step: s.Append, by: str) -> Iterator[str]:
        pad = step.codec != "none"
        sources = [
            record_source(entry, self.elapsed, pad and not (i and step.one_batch))
            for i, entry in enumerate(step.entries)
        ]
        table = self._table(sources) if len(sources) > MAX_INLINE else ""
        if table:
            yield f"records = {table}()"
        for i, entry in enumerate(() if step.error else step.entries):
            if self._count in self._named:
                variable, offset = f"record_{self._count}", timestamp_offset(entry, self.elapsed)
                stamped = None if offset is None else self.elapsed + offset
                self.records[self._count] = Written(variable, entry, stamped)
                if table or step.one_batch:
                    yield f"{variable} = {f'records[{i}]' if table else sources[i]}"
                sources[i] = variable if step.one_batch else f"{variable} = {sources[i]}"
            self._count += 1
        if table and step.one_batch:
            yield f"topic.write(*records{by})  # one batch"
        elif table:
            yield from ("for record in records:", f"    topic.write(record{by})")
        elif step.one_batch and len(sources) > 1:
            yield from ("topic.write(  # one batch", *(f"    {each}," for each in sources))
            yield from (*[f"    {by[2:]},"] * bool(by), ")")
        else:
            for source in sources:
                variable, is_named, record = source.partition(" = Record(")
                named = bool(is_named) and variable.isidentifier()
                yield (
                    f"{variable} = topic.write(Record({record}{by})"
                    if named
                    else f"topic.write({source}{by})"
                )

    def _table(self, sources: Sequence[str]) -> str:
        name = f"many_records_{len(self.tables) + 1}"
        rows = [
            f"*({source} for _ in range({count}))" if count > 1 else source
            for source, same in groupby(sources)
            for count in [len(list(same))]
        ]
        body = "".join(f"        {row},\n" for row in rows)
        self.tables.append(f"def {name}() -> list[Record]:\n    return [\n{body}    ]\n")
        return name

    def _producer(self, step: s.Append) -> str:
        """The variable of the client that sends the step, or nothing for the topic's own."""
        if step.zombie and step.producer:
            return self._producers["zombie", step.producer]
        compressed = {"compression.type": step.codec} if step.codec != "none" else {}
        if step.txn or step.autocommit:
            key = "transactional", step.producer or f"of-{step.txn}"
            arguments = ", ".join(map(source_of, [key[1], *compressed.values()]))
            start = f"transactional_producer({arguments})"
        elif step.producer or compressed:
            idempotent = {"enable.idempotence": True} if step.producer else {}
            key = step.codec, step.producer or ""
            start = f"producer({source_of(idempotent | compressed)})"
        else:
            return ""
        if key not in self._producers:
            self._producers[key] = f"producer_{len(self.setup) + 1}"
            self.setup.append(f"{self._producers[key]} = topic.{start}")
        elif step.codec != "none" and not any(line.endswith(start) for line in self.setup):
            raise NoScript("a transactional producer that changes its codec")
        return self._producers[key]
