"""However retcon is installed, it brings the reference, its header, the cases and @kafka.

These tests fetch packages, and the last two install what is committed: `make test-install`.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, text=True, stdout=subprocess.PIPE).stdout


def install_and_use(folder, *requirement):
    """Returns where the installed header is."""
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run("venv/bin/pip", "install", "--quiet", "--no-compile", *requirement, cwd=folder)
    run("venv/bin/retcon", "run", "--strict", cwd=folder)
    run("venv/bin/retcon", "run", "--target", "ref:kafka", "--baseline", "@kafka", cwd=folder)
    where = "from retcon import bundled; print(bundled.HEADER)"
    header = Path(run("venv/bin/python", "-c", where, cwd=folder).strip())
    assert "retcon_plugin" in header.read_text()
    return header


def test_a_wheel_built_from_the_source_archive_works_elsewhere(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert "-py3-none-" in wheel.name
    assert not wheel.name.endswith("-any.whl")
    assert install_and_use(tmp_path, wheel).is_relative_to(tmp_path / "venv")


def test_an_install_by_git_url_works_elsewhere(tmp_path):
    assert install_and_use(tmp_path, f"git+{ROOT.as_uri()}").is_relative_to(tmp_path / "venv")


def test_an_editable_install_builds_the_reference_in_its_checkout(tmp_path):
    run("git", "clone", "--quiet", ROOT, "clone", cwd=tmp_path)
    assert install_and_use(tmp_path, "--editable", "./clone").is_relative_to(tmp_path / "clone")
