"""How fast a partition is written, and the size at which that makes it level off."""

import math
from typing import NamedTuple

from retcon.partition.rules import Rules
from retcon.partition.survey import History, Window

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
SPANS = (10_000, 5 * MINUTE, HOUR, DAY, 3650 * DAY)
"""The rate is measured over each of these, back from the newest batch."""
LEAST_SPAN_MS = 1000
"""Batches that are closer together than this are one burst, and show no rate."""
MARGIN = 1.25
LEAST_NEW_KEYS = 0.01
USUAL_BATCH_BYTES = 1000


class Traffic(NamedTuple):
    """Rates are in bytes a millisecond."""

    usual: float
    slowest: float
    fastest: float
    batch_bytes: int
    new_keys: float
    """The share of the records that have a key which the log did not hold."""
    is_measured: bool


def estimate(history: History, now: int, rate: float | None) -> Traffic | None:
    """`rate` replaces the measured one. None if it is 0, or if no batch has a timestamp."""
    newest = history["newest"]
    windows = [window for window in history["windows"] if window["batches"]]
    batch_bytes = windows[0]["bytes"] // windows[0]["batches"] if windows else USUAL_BATCH_BYTES
    share = history["new_keys"] / max(history["sampled"], 1)
    share = share if share >= LEAST_NEW_KEYS else 0
    if rate is not None:
        return (
            Traffic(rate, rate / MARGIN, rate * MARGIN, batch_bytes, share, False) if rate else None
        )
    if newest is None or not windows:
        return None
    steady = {w["first_at"]: w for w in windows if newest - w["first_at"] >= LEAST_SPAN_MS}
    recent = [w for w in steady.values() if newest - w["first_at"] <= DAY] or steady.values()
    rates = sorted(_written(window) / (newest - window["first_at"]) for window in recent)
    if rates:
        usual = rates[len(rates) // 2]
    else:  # One burst may be all that compaction left of steady writes, or all that there was.
        whole = windows[-1]
        usual = whole["bytes"] / max(now - whole["first_at"], LEAST_SPAN_MS)
        rates = [usual, whole["bytes"] / LEAST_SPAN_MS if whole["batches"] > 1 else usual]
    return Traffic(usual, rates[0] / MARGIN, rates[-1] * MARGIN, batch_bytes, share, True)


def _written(window: Window) -> float:
    """The bytes that followed its first batch, with those that compaction has since removed."""
    return window["offsets"] * window["bytes"] / window["records"]


def level(traffic: Traffic, rules: Rules, live_bytes: int) -> tuple[int, int] | None:
    """The least and the most bytes that the log settles between. None if it grows without end."""
    settings, rate = rules.settings, traffic.usual
    segment = min(
        settings.segment_bytes,
        rules.bytes_to_fill_index(traffic.batch_bytes),
        rate * settings.roll_ms + traffic.batch_bytes,
    )
    least = most = math.inf
    if settings.deletes and (rules.has_cleaner or not settings.compacts):
        limits = (rate * settings.retention_ms, settings.retention_bytes)
        least = min((limit for limit in limits if limit >= 0), default=math.inf)
        # The cleaner merges small segments, and retention takes only whole ones.
        oldest = settings.segment_bytes if settings.compacts else segment
        most = least + oldest + rate * rules.retention_delay
    if settings.compacts and traffic.new_keys:
        least *= traffic.new_keys
    elif settings.compacts and rules.has_cleaner:
        ratio, lagging = settings.dirty_ratio, rate * settings.min_lag_ms
        # A pass comes with the closed segment that takes the dirty part past the ratio.
        segments = live_bytes * ratio / (1 - ratio) // segment + 1 if ratio < 1 else math.inf
        uncleaned = segments * segment + lagging
        if settings.max_lag_ms < SPANS[-1]:
            uncleaned = min(uncleaned, max(rate * settings.max_lag_ms, segment + lagging))
        uncleaned += rate * rules.cleaner_delay
        least, most = min(least, live_bytes + lagging), min(most, live_bytes + uncleaned)
    return None if math.isinf(most) else (int(least), math.ceil(most))
