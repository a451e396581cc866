"""retcon's public Python API: what a `py:MODULE:CLASS` target is written against."""

from retcon.errors import Refused
from retcon.log import Log
from retcon_props.history import Record, Segment, Shape, Stored

__all__ = ["Log", "Record", "Refused", "Segment", "Shape", "Stored"]
