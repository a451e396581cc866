"""Where the reference and the other bundled files are: in a wheel, or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

CASES = _ROOT / "cases"
BASELINES = {"@kafka": _ROOT / "reports" / "kafka" / "baseline.yaml"}
GENERATED = CASES / "generated.json.gz"
HEADER = _ROOT / "ref" / "include" / "retcon.h"
REFERENCE = _ROOT / "build" / "libretcon.so"
PARTITION_READER = _ROOT / "build" / "libretcon-partition.so"
PACKER = _ROOT / "build" / "libretcon-pack.so"
SUPERVISOR = _ROOT / "build" / "retcon-supervisor"
