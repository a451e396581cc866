"""Records that the harness writes to close a segment or trigger the cleaner. No case sees them."""

from retcon_props.history import Record
from retcon_props.sizes import random_padded

KEY = b"~^"
"""All filler shares a key, so it compacts away. With an empty value it takes no more room than
`k=v`, and so fits any segment that a case can use."""


def filler(timestamp: int, padding: int = 0, serial: int = 0) -> Record:
    """The padding does not compress, nor against that of filler with another serial number."""
    return Record(KEY, random_padded(b"%d.%d" % (serial, timestamp), padding), timestamp)
