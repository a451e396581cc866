"""What the likeliest scenario takes for granted. Whatever could change an answer is a doubt too."""

from collections.abc import Iterator

from retcon.partition.folder import CLEANER_FILE, START_FILE, WATERMARK_FILE, Folder
from retcon.partition.forecast import Forecaster, needs_true_sizes
from retcon.partition.reference import Extent
from retcon.partition.rules import Rules
from retcon.partition.survey import Survey
from retcon.partition.words import show_setting
from retcon_props.wording import counted


def not_given(forecaster: Forecaster) -> dict[str, str]:
    """The settings that the policy uses before or after the change, and whose value is a guess."""
    settings = forecaster.settings
    bearing = {**settings.rules.bearing, **Rules(settings.present).bearing}
    present = Rules(settings.present)
    return {name: present[name] for name in bearing if name in settings.unknown}


def assumptions(forecaster: Forecaster, survey: Survey, after: Extent) -> Iterator[str]:
    folder, rules = forecaster.origin.folder, forecaster.settings.rules
    if guessed := [show_setting(*each) for each in not_given(forecaster).items()]:
        yield f"the likeliest values of the settings that were not given: {', '.join(guessed)}"
    if folder and not folder.is_one_file:
        yield from _of_checkpoints(folder, rules, survey)
    least, most = forecaster.origin.checkpoints or (0, 0)
    if not folder and rules.settings.compacts and least < most:
        yield f"the cleaner's checkpoint is at {least}, though it can be as far as {most}"
    undated = sum(not each["timestamped"] and each["bytes"] > 0 for each in survey["segments"])
    if undated and folder:
        yield (
            f"for {counted(undated, 'segment')} without a timestamp, the age is that of the file, "
            "which only a copy that keeps times (cp -p) preserves"
        )
    if after.resized and needs_true_sizes(rules):
        yield (
            "the broker compresses what it leaves of a batch as retcon's codecs do at Kafka's "
            "default levels; a few bytes a batch may differ, which retention.bytes counts"
        )
    elif after.resized:
        yield "what the cleaner leaves of a compressed batch compresses as well as the whole did"


def _of_checkpoints(folder: Folder, rules: Rules, survey: Survey) -> Iterator[str]:
    start, end = survey["start"], survey["end"]
    if START_FILE not in folder.offsets and not (folder.log_dir / START_FILE).exists():
        yield f"the log starts with its first segment, at {start}: {_lacks(folder, START_FILE)}"
    if rules.settings.compacts and not folder.has_cleaner_file:
        yield f"the log has never been cleaned, so all is dirty: {_lacks(folder, CLEANER_FILE)}"
    if (listed := folder.offsets.get(WATERMARK_FILE, end)) < end:
        yield f"the high watermark has reached the end, {end}; {WATERMARK_FILE} last had {listed}"


def _lacks(folder: Folder, name: str) -> str:
    if folder.topic is None:
        return f"the folder is not named TOPIC-PARTITION, by which {name} would list it"
    return f"there is no {name} beside the folder"
