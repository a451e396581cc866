"""What the reports say of one bug. The page, the summary and a bug's README share these words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from retcon.reports.pictures import is_pictured
from retcon.results.schema import Bug, Violation
from retcon_props.promises import PROMISES
from retcon_props.wording import counted

SEVERITIES = {
    "data-loss": "data loss",
    "crash": "crash or hang",
    "safety": "broken promise",
    "progress": "work left undone",
    "other": "wrong answer",
}
_EXPECTED = {
    "error": "The log answers every request, and stays up.",
    "expect": "The log answers this step as Kafka does.",
    "exact": "The log shows exactly what Kafka shows, as --strict demands.",
}
STEP_WORDS = {
    "append": "writes each record as a batch of its own. `k=null` is a tombstone, and `at` is "
    "the timestamp, relative to now",
    "batch": "writes its records as one batch. `k=null` is a tombstone, and `at` is the "
    "timestamp, relative to now",
    "roll": "closes the active segment",
    "advance": "lets that much time pass",
    "clean": "lets the cleaner run once. `force` makes it ignore the dirty ratio",
    "retain": "lets retention run once",
    "copy": "copies the segments that are due to the remote tier",
    "settle": "closes the active segment, and lets retention and the cleaner finish their work",
    "configure": "changes topic settings",
    "unset": "removes topic settings",
    "delete-records": "deletes the records before that offset",
    "lookup": "looks up offsets by timestamp",
    "probe": "reads from every offset",
    "retry": "sends that producer's last batch again",
    "fence": "starts a new instance of that producer",
    "restart": "reopens the log. `crash` skips the clean shutdown",
    "flush": "syncs all that was acknowledged to disk",
    "interrupt": "kills the log, cuts its power or fails its disk at one file call of that step",
    "overlap": "holds that step at one file call while the `meanwhile` steps run",
    "recover": "kills the idle log, and opens it again from its files",
    "away": "stops that replica",
    "back": "starts that replica again",
    "lead": "makes that replica the leader",
    "expect": "reads the log, and says what every correct log must show",
    "exact": "reads the log, and says what Kafka shows",
}
"""For a reader who has never seen a case. Steps whose names explain them are left out."""


@dataclass(frozen=True)
class BugReport:
    bug: Bug

    @property
    def kind(self) -> str:
        """A lawful difference from Kafka is not called a bug."""
        if self.bug.guarantee == "exact":
            return "difference"
        return {"new": "new bug", "known": "listed bug", "waived": "design choice"}[self.bug.status]

    @property
    def heading(self) -> str:
        """Of the group in which the page shows it."""
        if self.bug.status == "new":
            return "Differences from Kafka" if self.kind == "difference" else "New bugs"
        return (
            f"{'Bugs' if self.bug.status == 'known' else 'Design choices'} listed in {self.listing}"
        )

    @property
    def sentence(self) -> str:
        return f"{self.bug.title} {self.bug.needs}".strip()

    @property
    def severity(self) -> str:
        return SEVERITIES[self.bug.severity]

    @property
    def listing(self) -> str:
        """Who accepts the bug, which need not be the log's authors."""
        if self.bug.listed_in.startswith("@"):
            return f"retcon's own baseline {self.bug.listed_in}"
        return f"the baseline {self.bug.listed_in}" if self.bug.listed_in else "this run's baseline"

    @cached_property
    def violation(self) -> Violation | None:
        example = self.bug.example
        found = example.differences if self.bug.guarantee == "exact" else example.violations
        return found[0] if found and self.bug.guarantee != "error" else None

    @property
    def is_pictured(self) -> bool:
        return is_pictured(self.bug.example, self.violation)

    @property
    def step(self) -> int:
        return self.violation.step if self.violation else self.bug.example.step

    @property
    def expected(self) -> str:
        return PROMISES.get(self.bug.guarantee) or _EXPECTED.get(self.bug.guarantee, "")

    @property
    def got(self) -> str:
        return self.violation.message if self.violation else self.bug.example.reason

    @property
    def steps_yaml(self) -> str:
        """The case with the settings and waits that were really used."""
        return self.bug.real_yaml or self.bug.example.yaml

    @property
    def rerun(self) -> str:
        """For a reader on another machine, where the run's broker has another address."""
        return re.sub(r"kafka://[^\s']+", "kafka://HOST:PORT", self.bug.example.rerun)

    @cached_property
    def history(self) -> list[str]:
        """The steps up to the one that shows the bug, as far as the story has them."""
        story, history, number = self.bug.example.story, [], 0
        for scene in story["steps"] if story else ():
            previous, number = number, scene.get("n", number + 1)
            if number <= self.step:
                history += ["…", scene["do"]] if number > previous + 1 else [scene["do"]]
        return history

    @property
    def step_words(self) -> dict[str, str]:
        lines = (line.lstrip(" -") for line in self.steps_yaml.splitlines())
        used = {line.partition(":")[0] for line in lines}
        return {word: meaning for word, meaning in STEP_WORDS.items() if word in used}

    def evidence(self) -> Iterator[str]:
        bug = self.bug
        yield f"{counted(len(bug.cases), 'case')} of the run showed the bug."
        if bug.example.timelines:
            return
        if bug.plays > 1:
            yield f"This example showed it in {bug.repeats} of {bug.plays} plays."
        if bug.shrunk:
            yield "The example was shrunk until no step, record or setting could be left out."
        else:
            yield "The example is not fully shrunk, so some of its steps may not be needed."
        if bug.passes_reference:
            yield "It passes on retcon's model of Kafka."
