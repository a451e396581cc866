"""The records that `--key` or `--offset` asks for: what holds each, and when it goes."""

from retcon.partition.account import Asked, Dates, KeyAnswer, KeyStatus
from retcon.partition.dates import dates_of, joined, last_of
from retcon.partition.forecast import Forecaster
from retcon.partition.loading import search_files
from retcon.partition.origin import Missing
from retcon.partition.question import Question
from retcon.partition.reasons import Reasons
from retcon.partition.survey import MAX_ASKED, Place, Survey
from retcon.partition.traffic import DAY, HOUR, MINUTE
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
            if self._may_be_deleted(place):
                goes = f"it is unknown whether a read still returns it. Its file {when}"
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

    def _may_be_deleted(self, place: Place) -> bool:
        deletion = self._forecaster.origin.just_deleted
        if deletion is None or not self._survey["start"] <= place["offset"] < deletion.start:
            return False
        self._forecaster.blame([deletion.missing], "no read returns the records asked for")
        return True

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
        files, unreadable = search_files(origin.folder.leftovers if origin.folder else [], key)
        unsearched = [*origin.unread, *origin.below_start, *self._unlisted(), *unreadable]
        forecaster.blame(unsearched, f"values of {quoted(as_text(key))} are there, and stay")
        exact, containing = self._status(exact=True), self._status(exact=False)
        held = exact if exact.last_gone else containing
        return KeyAnswer(
            as_text(key),
            exact,
            containing,
            files,
            complete=not unsearched,
            bound=self._bound(held.is_current, held is exact) if held.last_gone else None,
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
            sum(map(self._may_be_deleted, readable)),
        )

    def _unlisted(self) -> list[Missing]:
        """The newest value of one key is the last to go, so older ones need not be listed."""
        has_more = self._survey["matches"] > MAX_ASKED and not self._values(exact=True)
        if not has_more and self._survey["containing"] <= MAX_ASKED:
            return []
        fact = f"the matching records before the newest {MAX_ASKED:,}"
        return [Missing(fact, "give more of the key, or all of it with --key-hex")]

    def _bound(self, is_current: bool, is_exact: bool) -> str:
        """The limits follow from when a segment rolls, and hold at any rate of writes."""
        topics = self._forecaster.settings
        if "cleanup.policy" in topics.unknown and "cleanup.policy" not in topics.changes:
            return "What would limit a value's life depends on cleanup.policy, which is unknown"
        stamps = [each["largest_timestamp"] for each in self._survey["segments"] if each["future"]]
        ahead = max(stamps, default=self._forecaster.now) - self._forecaster.now
        proviso = "This holds only while no record is stamped in the future"
        if ahead >= MINUTE:
            proviso = (
                f"Of that, {roughly(ahead)} is the wait for a record that is stamped in the "
                "future, and another such record would add more"
            )
        if not topics.rules.settings.compacts:
            return f"{self._bound_by_retention(ahead)}. {proviso}"
        advice = (
            "Write a tombstone for the key. "
            if is_exact
            else "Check which of those keys you mean, and write a tombstone with the exact bytes "
            "of each. "
        )
        return f"{advice * is_current}{self._bound_by_compaction(ahead)}. {proviso}"

    def _bound_by_compaction(self, ahead: int) -> str:
        topics = self._forecaster.settings
        rules = topics.rules
        lag, least = rules.settings.max_lag_ms, rules.settings.min_lag_ms
        if lag > 30 * DAY:
            lag = max(DAY, least)
        beat = min(lag, HOUR)
        needed = [show_setting("max.compaction.lag.ms", str(lag))]
        if "min.compaction.lag.ms" in topics.unknown:
            needed.append(show_setting("min.compaction.lag.ms", str(least)))
        if not rules.has_cleaner:
            needed.append("log.cleaner.enable=true")
        if self._survey["last_stable"] < self._survey["end"]:
            needed.append("no transaction left open")
        limit = ahead + lag + max(beat, least) + rules.cleaner_delay
        return (
            f"With {', '.join(needed)} and a write to the partition at least every "
            f"{roughly(beat)}, a value goes within {roughly(limit)} of the record that replaces "
            "or deletes it"
        )

    def _bound_by_retention(self, ahead: int) -> str:
        rules = self._forecaster.settings.rules
        settings = rules.settings
        keep = settings.retention_ms if settings.retention_ms >= 0 else 7 * DAY
        roll = min(settings.roll_ms, max(keep // 7, 1))
        return (
            "A tombstone removes nothing under this policy, and no heartbeat is needed. "
            f"With {'cleanup.policy=delete, ' * (not settings.deletes)}"
            f"{show_setting('retention.ms', str(keep))} and {show_setting('segment.ms', str(roll))}"
            f", a new value goes within {roughly(ahead + keep + roll + rules.retention_delay)} of "
            "being written"
        )
