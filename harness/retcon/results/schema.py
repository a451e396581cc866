"""results.json, format 1. These types both write it and read it, and may only gain fields."""

from collections.abc import Collection
from copy import copy
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct, field

from retcon.driver.outcome import Verdict
from retcon.results.story import Story
from retcon.results.timeline import Timeline

FORMAT = 1
MAX_SHARDS = 100_000
JUDGED = ("pass", "differs", "fail")
"""A case with any other verdict was abandoned."""
Standing = Literal["kept", "broken", "waived", "unsupported", "untested"]
Status = Literal["new", "known", "waived"]
"""`known` is a bug that a baseline lists, and `waived` a design choice."""
Severity = Literal["data-loss", "crash", "safety", "progress", "other"]
"""The worst first. `data-loss` includes data that is changed, or that returns after a delete."""
T = TypeVar("T")


def _always_written(default: T) -> T:
    """A default that is written like any other value, since users' programs expect the field."""
    return field(default_factory=lambda: copy(default))


class Violation(Struct, omit_defaults=True):
    """A broken guarantee, a failed `expect`, or a difference from an `exact`."""

    guarantee: str
    step: int = _always_written(0)
    line: int = _always_written(0)
    message: str = _always_written("")
    offsets: list[int] = _always_written([])
    restates: str = ""
    cause: str = ""
    """The id of the cause under which it is filed."""
    summary: str = ""
    """That cause in a sentence."""
    follows: bool = False
    """It is a consequence of an earlier violation, whose cause it carries."""
    length: int = 0
    """How many steps and records the history has, up to this step."""
    waiver: str = ""
    """The baseline's reason for accepting it."""
    known_bug: bool = False
    """The baseline accepts it as a bug, and not as a design choice."""


class Result(Struct, omit_defaults=True):
    """What came of one case."""

    id: str
    verdict: Verdict
    violations: list[Violation] = _always_written([])
    exercised: list[str] = _always_written([])
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = _always_written(0.0)
    title: str = ""
    about: str = ""
    path: str = ""
    guarantees: list[str] = []
    differences: list[Violation] = []
    conditions: dict[str, list[str]] = {}
    """For each cause, what the history had by then that a bug may need, such as `restart`."""
    reason: str = ""
    step: int = 0
    """The step at which an `error` or `inconclusive` case was abandoned."""
    stderr: str = ""
    waiver: str = ""
    known_bug: bool = False
    stale: str = ""
    yaml: str = ""
    rerun: str = ""
    """The case's text and the command that plays it, where something is wrong with it."""
    story: Story | None = None
    timelines: list[Timeline] = []
    """In a soak, one for each cause. A violation's `step` is then its round."""

    @property
    def is_evidence(self) -> bool:
        """Whether `exercised` counts. Where a case shows a bug, that may have done the work."""
        by_design = self.verdict == "fail" and bool(self.waiver) and not self.known_bug
        return by_design or self.verdict in ("pass", "differs")


class Cause(Struct, omit_defaults=True):
    """The cases that go wrong in one way."""

    id: str
    guarantee: str
    """A guarantee's id, or `expect`, `exact`, `error` or `inconclusive`."""
    summary: str
    status: Status
    cases: list[str]
    """Their ids, the shortest history first."""
    step: int = 0
    """Where the first of them shows it."""
    reason: str = ""
    """The baseline's."""


class Bug(Struct, omit_defaults=True, kw_only=True):
    """The failures that need the same things to go wrong, whatever their causes."""

    name: str
    """Unique in the run. It has only a-z, 0-9 and `-`, so it can name a folder."""
    title: str
    """What goes wrong, in a sentence."""
    needs: str = ""
    """Such as "Only with a backdated batch, and `retention.ms` set." Empty if it is not known."""
    guarantee: str
    """The worst that it breaks: a guarantee's id, or `expect`, `exact` or `error`."""
    severity: Severity
    status: Status
    reason: str = ""
    listed_in: str = ""
    """The reason of the baseline that accepts it, and that baseline's file name or `@kafka`."""
    causes: list[str]
    cases: list[str]
    """The ids of the results that show it, the shortest history first."""
    shrunk: bool = False
    """Every step, record and setting of the example is needed. False if time ran out first."""
    plays: int = 1
    repeats: int = 1
    """The example was played `plays` times, and showed the bug in `repeats` of them."""
    example: Result
    """The smallest case that was seen to fail, with its `yaml`, `story` and `rerun`. Its first
    violation is the bug's; an `error` has a `reason` instead. A soak's has only `timelines`."""
    passes_reference: bool = False
    """The example was played on the reference, and passed."""
    real_yaml: str = ""
    """On a log in real time, the example with the settings, timestamps and waits that were really
    used. Its steps match the example's one for one. The story shows these values too."""


class ListedCause(Struct, omit_defaults=True):
    """A cause as a baseline lists it."""

    kind: Literal["bug", "design"]
    reason: str
    case: str = ""
    """The id of a case that shows it."""
    intermittent: bool = False


class Symptom(Struct, frozen=True):
    """One way in which a bug shows: a cause, in a history that has all of these conditions."""

    cause: str
    """A cause's id. Parts left off its end, such as `/at-crash`, may be anything."""
    needs: tuple[str, ...] = ()


class ListedBug(ListedCause, omit_defaults=True):
    """A bug as a baseline lists it."""

    symptoms: tuple[Symptom, ...] = ()
    not_in: tuple[str, ...] = ()
    """The cases that have a symptom's needs, and passed while the log had this bug. So whatever
    makes one of them fail is another bug."""

    def spares(self, case: str) -> bool:
        return not self.intermittent and case in self.not_in

    def covers(self, cause: str, conditions: Collection[str] | None) -> bool:
        """`conditions` is None for a soak, whose history may have any of them."""
        return any(
            f"{cause}/".startswith(f"{symptom.cause}/")
            and (conditions is None or all(need in conditions for need in symptom.needs))
            for symptom in self.symptoms
        )


class Target(Struct, omit_defaults=True):
    name: str
    version: str = _always_written("")
    capabilities: list[str] = _always_written([])
    digest: str = ""
    """Tells apart targets that have one name."""
    notes: list[str] = []
    roll_pause: float = 0.0
    """On a broker without segments, the seconds of the pause that stands in for a roll."""


class Selection(Struct, omit_defaults=True):
    """Which cases were asked for, counted before they were shared among shards."""

    cases: int
    suite: int
    """How many cases the bundled suite has."""
    left_out: int
    """How many of those were not asked for."""
    names: list[str] = []
    guarantees: list[str] = []
    replay: list[str] = []
    """The words of --codec and --producer, if the cases were sent in another way than written."""


class Shard(Struct, omit_defaults=True):
    index: Annotated[int, Meta(ge=1)]
    count: Annotated[int, Meta(ge=1, le=MAX_SHARDS)]
    suite: str = ""


class Coverage(Struct, omit_defaults=True):
    """How many pairs and triples a run reached, of those that the reference reaches."""

    pairs: int
    triples: int
    of_pairs: int
    of_triples: int
    members: Annotated[str, Meta(pattern=r"^[0-9a-f]*$")] = ""
    """In a shard, which they are, so that the shards can be joined."""


class Fuzz(Struct, omit_defaults=True):
    seed: int = _always_written(0)
    histories: int = _always_written(0)
    against: Target | None = None
    moves: int = 0
    """With `--enumerate`, every history of up to so many moves was covered."""


class Soak(Struct):
    seed: int
    seconds: float
    rounds: int
    records: int
    pages: int
    """The records written, and the pages read while the load ran."""
    removed: dict[str, int]
    """How many records went meanwhile, by the reason that allowed it."""
    disturbances: dict[str, int]


class Run(Struct, omit_defaults=True, kw_only=True):
    """A whole file."""

    format: int = _always_written(FORMAT)
    target: Target
    strict: bool = _always_written(False)
    complete: bool = _always_written(True)
    selection: Selection | None = None
    shard: Shard | None = None
    coverage: Coverage | None = None
    fuzz: Fuzz | None = None
    soak: Soak | None = None
    not_offered: dict[str, str] = _always_written({})
    listed_causes: dict[str, ListedCause] = {}
    listed_bugs: dict[str, ListedBug] = {}
    guarantees: dict[str, str] = {}
    causes: list[Cause] = []
    """These two are worked out from the results on writing, for other programs to use."""
    bugs: list[Bug] = []
    """New bugs, then known bugs, then design choices; in each, the worst first. Read them with
    `bugs.bugs_of`, since an older file has none."""
    results: list[Result]
