"""Sizes, times and keys as a partition's account shows them."""

from datetime import UTC, datetime

from retcon.casefile.quantities import SIZE_UNITS
from retcon.partition.account import Dates, When
from retcon_props.settings import INT64_MAX, SETTINGS
from retcon_props.wording import show_duration

LONGEST_SHOWN = 200
_YEAR_10000 = 253_402_300_800_000


def show_size(size: int) -> str:
    unit = next((unit for unit, length in SIZE_UNITS.items() if size >= length), "B")
    return f"{size} B" if unit == "B" else f"{size / SIZE_UNITS[unit]:.1f} {unit}"


def roughly(ms: int) -> str:
    """In its two largest units."""
    return " ".join(show_duration(ms).split()[:2])


def show_age(now: int, timestamp: int) -> str:
    return f"{roughly(abs(now - timestamp))} {'ago' if timestamp <= now else 'ahead'}"


def show_time(ms: int) -> str:
    if not 0 <= ms < _YEAR_10000:
        return f"{ms} ms"
    return f"{datetime.fromtimestamp(ms // 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"


def show_wait(time: int, now: int) -> str:
    return "now" if time <= now else f"in {roughly(time - now)}"


def show_dates(dates: Dates, now: int) -> str:
    """What follows the name of a record: "goes in 2d if the log is idle, and ... with writes"."""
    idle, in_use = dates.idle, dates.in_use
    if in_use == idle:
        return f"{_goes(idle, now)}, with or without writes"
    text = f"{_goes(idle, now)} while the log is idle"
    return (
        text
        if in_use is None
        else f"{text}. At the expected rate of writes, it {_goes(in_use, now)}"
    )


def _goes(when: When, now: int) -> str:
    if when.earliest is None:
        return "never goes" if when.definite else "stays for an unknown time (perhaps for ever)"
    first = show_wait(when.earliest, now)
    last = "never" if when.latest is None else show_wait(when.latest, now)
    if not when.definite:
        usual = "never" if when.at is None else show_wait(when.at, now)
        span = f"at the earliest {first}, at the latest {last}, most likely {usual}"
        return f"goes at an unknown time ({span})"
    if when.at is None:
        return f"may never go (at the earliest {first})"
    if when.at <= now:
        limit = "but may never go" if when.latest is None else f"and goes at the latest {last}"
        return f"can go at once, {limit}"
    usual = show_wait(when.at, now)
    limits = [f"at the earliest {first}"] * (first != usual)
    limits += [f"at the latest {last}"] * (last != usual)
    return f"goes {usual} ({', '.join([show_time(when.at), *limits])})"


def show_rate(per_second: float) -> str:
    """In the shortest unit of time that has a few bytes in it."""
    units = (("s", 1), ("h", 3600), ("d", 86_400))
    unit, seconds = next((each for each in units if per_second * each[1] >= 10), units[-1])
    size = round(per_second * seconds)
    return f"{show_size(size)}/{unit}" if size else f"under 1 B/{unit}"


def show_span(least: str, most: str) -> str:
    return least if least == most else f"{least} to {most}"


def show_setting(name: str, value: str) -> str:
    """As `--set` would take it."""
    if name in SETTINGS and SETTINGS[name].kind == "duration" and 0 < int(value) < INT64_MAX:
        value = show_duration(int(value)).replace(" ", "")
    return f"{name}={value}"


def as_text(data: bytes) -> str:
    return data.decode(errors="backslashreplace")


def quoted(text: str) -> str:
    return f'"{text[:LONGEST_SHOWN]}"' + "…" * (len(text) > LONGEST_SHOWN)
