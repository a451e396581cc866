"""The records that `--key` or `--offset` asks for: what holds each, and when it goes."""

from retcon.partition.account import Asked, Dates, KeyAnswer, KeyStatus
from retcon.partition.dates import dates_of, joined, last_of
from retcon.partition.forecast import Forecaster
from retcon.partition.loading import holds_a_value
from retcon.partition.origin import Missing
from retcon.partition.question import Question
from retcon.partition.reasons import Reasons
from retcon.partition.survey import MAX_ASKED, Place, Survey
from retcon.partition.traffic import DAY, HOUR
from retcon.partition.words import as_text, quoted, roughly, show_dates, show_setting

MAX_KEYS_LISTED = 100
_KINDS = {"tombstones": "tombstone", "markers": "marker"}


class AskedRecords:
    def __init__(
        self, forecaster: Forecaster, question: Question, survey: Survey, reasons: Reasons
    ) -> None:
        self._forecaster, self._question = forecaster, question
        self._survey, self._reasons = survey, reasons
        self._places = survey["asked"][::-1]
        self._keys = forecaster.reference.keys(self._places)
        data = [place for place in self._places if place["kind"] != "markers"]
        what = "the record would" if question.key is None else "the key's records would"
        self._dates = dates_of(forecaster, data, what)

    def listed(self, exact: bool) -> list[Asked]:
        return [self._asked(place) for place in self._places if place["exact"] == exact]

    def _asked(self, place: Place) -> Asked:
        key, dates = self._keys.get(place["key"]), self._dates.get(place["offset"])
        is_readable = dates is not None and place["offset"] >= self._survey["start"]
        shows_value = self._question.shows_values and place["has_value"] and dates is not None
        value = self._forecaster.reference.value(place) if shows_value else None
        goes = "no read returns it"
        if dates:
            when = show_dates(dates, self._forecaster.now)
            goes = f"it {when}" if is_readable else f"{goes}. Its file {when}"
        return Asked(
            place["offset"],
            place["timestamp"],
            None if key is None else as_text(key),
            _KINDS.get(place["kind"], place["kind"]),
            self._reasons.of_record(place),
            dates.idle.at if dates and is_readable else None,
            goes,
            dates,
            None if value is None else as_text(value),
        )

    def note(self) -> str | None:
        """Why the list is short, or empty."""
        survey, offset, origin = self._survey, self._question.offset, self._forecaster.origin
        if (most := max(survey["matches"], survey["containing"])) > MAX_ASKED:
            return f"these are the newest {MAX_ASKED:,} of {most:,} records"
        if self._places or offset is None:
            return None
        if origin.unread:
            self._forecaster.blame(origin.unread, f"offset {offset} is there")
            return f"unknown: offset {offset} is not among the records that were read"
        if offset < survey["start"]:
            why = f"the log starts at {survey['start']}"
        elif offset >= survey["end"]:
            why = f"the next to be written is {survey['end']}"
        else:
            why = "it lies in a gap, such as compaction leaves"
        return f"no record has offset {offset}: {why}"

    def key_answer(self, key: bytes) -> KeyAnswer:
        forecaster, origin = self._forecaster, self._forecaster.origin
        unsearched = dict.fromkeys([*origin.unread, *origin.below_start, *self._unlisted()])
        forecaster.blame(unsearched, f"values of {quoted(as_text(key))} are there, and stay")
        leftovers = origin.folder.leftovers if origin.folder else []
        exact, containing = self._status(exact=True), self._status(exact=False)
        held = exact if exact.last_gone else containing
        return KeyAnswer(
            as_text(key),
            exact,
            containing,
            [f"{origin.name}/{path.name}" for path in leftovers if holds_a_value(path, key)],
            complete=not unsearched,
            bound=self._bound(held.is_current) if held.last_gone else None,
        )

    def _values(self, exact: bool) -> list[Place]:
        return [place for place in self._places if place["has_value"] and place["exact"] == exact]

    def _status(self, exact: bool) -> KeyStatus:
        places = self._values(exact)
        readable = [place for place in places if place["offset"] >= self._survey["start"]]
        keys = dict.fromkeys(as_text(self._keys[place["key"]]) for place in places)
        dates: list[Dates] = [self._dates[place["offset"]] for place in places]
        return KeyStatus(
            list(keys)[:MAX_KEYS_LISTED],
            len(readable),
            len(places) - len(readable),
            any(place["kind"] == "live" for place in readable),
            joined(dates, last_of) if dates else None,
        )

    def _unlisted(self) -> list[Missing]:
        """The newest value of one key is the last to go, so older ones need not be listed."""
        has_more = self._survey["matches"] > MAX_ASKED and not self._values(exact=True)
        if not has_more and self._survey["containing"] <= MAX_ASKED:
            return []
        fact = f"the matching records before the newest {MAX_ASKED:,}"
        return [Missing(fact, "give more of the key, or all of it with --key-hex")]

    def _bound(self, is_current: bool) -> str:
        """The limits follow from when a segment rolls, and hold whatever else is written."""
        topics = self._forecaster.settings
        if "cleanup.policy" in topics.unknown and "cleanup.policy" not in topics.changes:
            return "What would limit a value's life depends on cleanup.policy, which is unknown"
        rules = topics.rules
        settings = rules.settings
        if settings.compacts:
            lag = settings.max_lag_ms
            if lag > 30 * DAY:
                lag = max(DAY, settings.min_lag_ms)
            beat = min(lag, HOUR)
            limit = lag + max(beat, settings.min_lag_ms) + rules.cleaner_delay
            return (
                f"{'Write a tombstone for the key. ' * is_current}With "
                f"{show_setting('max.compaction.lag.ms', str(lag))} and a write to the partition "
                f"at least every {roughly(beat)}, a value goes within {roughly(limit)} of the "
                "record that replaces or deletes it"
            )
        keep = settings.retention_ms if settings.retention_ms >= 0 else 7 * DAY
        roll = min(settings.roll_ms, max(keep // 7, 1))
        return (
            f"With {'cleanup.policy=delete, ' * (not settings.deletes)}"
            f"{show_setting('retention.ms', str(keep))} and {show_setting('segment.ms', str(roll))}"
            f", a new value goes within {roughly(keep + roll + rules.retention_delay)} of its "
            "timestamp, and no heartbeat is needed. A tombstone removes nothing under this policy"
        )
