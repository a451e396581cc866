"""Compiles the C parts while a wheel is built, for the places that `retcon.bundled` names."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

LIBRARIES = {
    "build/libretcon.so": ["ref/src"],
    "build/libretcon-partition.so": ["ref/src", "ref/partition"],
    "build/libretcon-pack.so": ["harness/pack"],
}
SUPERVISOR = "build/retcon-supervisor"
BUNDLED = ("cases", "ref/include/retcon.h", "reports/kafka/baseline.yaml")


class ReferenceHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            compile_libraries(root, root)
            compile_supervisor(root, root / SUPERVISOR)
            return
        # Not the checkout's own build, which may have been made with sanitizers or other flags.
        self._scratch = Path(tempfile.mkdtemp())
        compile_libraries(root, self._scratch)
        files = {self._scratch / name: name for name in LIBRARIES}
        files |= {root / name: name for name in BUNDLED}
        if compile_supervisor(root, self._scratch / SUPERVISOR):
            files[self._scratch / SUPERVISOR] = SUPERVISOR
        for source, name in files.items():
            build_data["force_include"][str(source)] = f"retcon/data/{name}"
        # ctypes loads the library, so it is tied to a platform but not to a Python version.
        build_data.update(pure_python=False, tag=f"py3-none-{platform_tag()}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._scratch)


def platform_tag() -> str:
    """This machine, as pip names it. A manylinux or musllinux tag would promise more than that."""
    return next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))


def find_compiler() -> list[str]:
    compiler = shlex.split(os.environ.get("CC") or "cc")
    if not shutil.which(compiler[0]):
        raise SystemExit(
            f"retcon needs a C compiler, and found no {compiler[0]}: install one or set CC"
        )
    return compiler


def compile_libraries(root: Path, out: Path) -> None:
    flags = ["-std=c11", "-O2", "-shared", "-fPIC", "-fvisibility=hidden", "-Iref/include"]
    flags += ["-iquote", "ref/src"]
    (out / "build").mkdir(exist_ok=True)
    for name, folders in LIBRARIES.items():
        sources = sorted(path for folder in folders for path in (root / folder).glob("*.c"))
        subprocess.run([*find_compiler(), *flags, "-o", out / name, *sources], cwd=root, check=True)


def compile_supervisor(root: Path, program: Path) -> bool:
    """It needs Linux's headers. Without it, only the crash and overlap cases are unsupported."""
    if sys.platform != "linux" or os.uname().machine not in ("x86_64", "aarch64"):
        return False
    sources = sorted(root.glob("harness/supervisor/*.c"))
    flags = ["-std=c11", "-O2", "-D_GNU_SOURCE", "-o", str(program)]
    return subprocess.run([*find_compiler(), *flags, *sources], check=False).returncode == 0
