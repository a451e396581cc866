"""What all the topics of one kind have shown, in memory that does not grow with the soak."""

from collections import Counter
from collections.abc import Iterator

from retcon.driver.outcome import Outcome
from retcon.results.timeline import Timeline
from retcon.soak.kinds import Kind
from retcon.soak.timeline import timeline_of
from retcon.soak.topics import LoadedTopic
from retcon_props.causes import Violation
from retcon_props.settings import Settings
from retcon_props.steps import Case

EXAMPLES = 3
"""Of each guarantee that a cause breaks."""


class KindResult:
    def __init__(self, kind: Kind, segment_bytes: int) -> None:
        self.kind = kind
        config = kind.settings(segment_bytes)
        about = ", ".join(f"{name}={value}" for name, value in config.items())
        case = Case(id=f"soak/{kind.name}", title=kind.title, about=about, config=config, steps=())
        self.outcome = Outcome(case)
        self.timelines: dict[str, Timeline] = {}
        self.topics = self.records = self.pages = 0
        self.removed = Counter[str]()
        """Under load, by the reason that allowed it."""
        self._examples = Counter[tuple[str, str]]()

    def note_load(self, topic: LoadedTopic) -> None:
        """Once for each topic, when its load has ended."""
        self.records += sum(writer.written for writer in topic.writers)
        self.pages += sum(reader.pages for reader in topic.readers)
        self.removed += topic.removed

    def note_findings(self, topic: LoadedTopic, round_number: int, began: int) -> list[Violation]:
        """Returns the first violation of each cause that is new."""
        for journal in topic.journals:
            self.outcome.exercised |= journal.checker.judge.exercised
        return list(self._file(topic, round_number, began))

    def _file(self, topic: LoadedTopic, round_number: int, began: int) -> Iterator[Violation]:
        for found in topic.findings:
            cause = found.violation.cause.id
            self._examples[cause, found.violation.guarantee] += 1
            if self._examples[cause, found.violation.guarantee] <= EXAMPLES:
                message = f"in {found.place}, {found.violation.message}"
                violation = found.violation._replace(step=round_number, message=message)
                self.outcome.violations.append(violation)
                if not self.outcome.reason:
                    self.outcome.verdict = "fail"
                if cause not in self.timelines:
                    self.timelines[cause] = timeline_of(found, began)
                    yield violation

    def shortfall(self, loaded: LoadedTopic | None = None) -> str:
        """Why this kind has not been put to the test, counting a topic that is still under load."""
        removed = self.removed + loaded.removed if loaded else self.removed
        compacts = Settings.of(self.outcome.case.config).compacts
        if compacts and not removed["superseded"]:
            return "the cleaner removed nothing while the load ran."
        if not compacts and not removed["age"] + removed["size"]:
            return "retention removed nothing while the load ran."
        return ""
