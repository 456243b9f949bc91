"""First-use set-up for ./spm and ./scripts/test. It needs nothing but Python.

Each argument is a list of requirements to install into .venv, "pango", or "test-tools".
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from ctypes.util import find_library
from pathlib import Path
from typing import NoReturn

# The launchers run this with -I, which leaves its own folder off the import path.
sys.path.insert(0, str(Path(__file__).resolve().parent))

from install_errors import explain
from systems import MINORS, Target, this_python

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PANGO = {
    "apt-get": ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"],
    "dnf": ["pango"],
    "brew": ["pango"],
}
# Programs that the tests use as independent readers, and their packages.
TEST_TOOLS = {"gs": "ghostscript", "qpdf": "qpdf", "git": "git", "msgfmt": "gettext", "npm": "npm"}
BROWSERS = {"chromium": "chromium", "firefox-esr": "firefox-esr"}
# The accessibility checker that the browser tests load into a page, and the checkers of the pages' scripts.
NODE_TOOLS = ("axe-core@4.14.1", "@biomejs/biome@2.6.11", "typescript@7.1.2")


def run(*command: str | Path) -> tuple[bool, str]:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as fault:
        return False, str(fault)
    return done.returncode == 0, done.stdout + done.stderr


def install_packages(packages: dict[str, list[str]]) -> bool:
    """Install with this system's package manager, if that takes no password."""
    tool = next((tool for tool in packages if shutil.which(tool)), None)
    if tool is None:
        return False
    prefix = [] if tool == "brew" or os.geteuid() == 0 else ["sudo", "-n"]
    if prefix and not run(*prefix, "true")[0]:
        return False
    print(f"Installing {', '.join(packages[tool])} with {tool}.", flush=True)
    if tool == "apt-get":
        prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
        run(*prefix, tool, "update")
    options = {"apt-get": ["-y", "--no-install-recommends"], "dnf": ["-y"], "brew": []}[tool]
    return run(*prefix, tool, "install", *options, *packages[tool])[0]


def target_of(python: str | Path) -> Target | None:
    """None if it does not run."""
    ran, said = run(python, "-I", ROOT / "scripts/systems.py")
    found = re.search(r"(?m)^\[.*\]$", said)
    return Target(*json.loads(found[0])) if ran and found else None


def pythons() -> Iterator[str]:
    """The one that runs this, which is the user's default, and then the others that are installed."""
    yield sys.executable
    yield from filter(None, map(shutil.which, [*(f"python3.{minor}" for minor in reversed(MINORS)), "python"]))
    if sys.platform == "win32":
        yield from re.findall(r"(?mi)[a-z]:\\.*\.exe", run("py", "--list-paths")[1])


def python_with_wheels() -> str | None:
    return next((python for python in pythons() if (target := target_of(python)) and target.supported), None)


def fail(task: str, output: str) -> NoReturn:
    cause, fix = explain(output, target_of(PYTHON) or this_python())
    sys.exit(f"{output.strip()}\nerror: could not {task}: {cause}\n  {fix}")


def make_environment() -> None:
    """One that works is kept, unless it has never been filled and a Python that suits better has been installed."""
    target = target_of(PYTHON) if run(PYTHON, "-m", "pip", "--version")[0] else None
    if target and (target.supported or (VENV / "requirements.txt").exists()):
        return
    better = python_with_wheels()
    if target and not better:
        return
    command = (better or sys.executable, "-m", "venv", "--clear", VENV)
    made, said = run(*command)
    # Debian and Ubuntu ship this part of Python as a package of its own.
    if not made and "ensurepip is not" in said and install_packages({"apt-get": ["python3-venv"]}):
        made, said = run(*command)
    if not made:
        fail(f"make an environment in {VENV}", said)


def install_requirements(name: str) -> None:
    wanted, installed = ROOT / name, VENV / name
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted.read_bytes():
        return
    print(f"Setting up in {VENV} ({name}). This happens once, and takes about a minute.", flush=True)
    make_environment()
    done, said = run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--quiet", "-r", wanted)
    if not done:
        fail(f"install {name}", said)
    # As pip does for what it installs. Where Python may not keep its own bytecode, every start would pay for this.
    run(PYTHON, "-m", "compileall", "-q", ROOT / "toolkit")
    shutil.copyfile(wanted, installed)


def install_pango() -> None:
    """Where this cannot be done, spm itself names the command to run."""
    on_a_mac = "import sys; from spm.files.libraries import pango_folder; sys.exit(not pango_folder())"
    found = run(PYTHON, "-P", "-c", on_a_mac)[0] if sys.platform == "darwin" else find_library("pangoft2-1.0")
    if found or install_packages(PANGO):
        (VENV / "pango").touch()


def install_test_tools() -> None:
    missing, browsers = (
        [package for program, package in wanted.items() if not shutil.which(program)]
        for wanted in (TEST_TOOLS, BROWSERS)
    )
    if missing or browsers:
        on_fedora = [name.removesuffix("-esr") for name in (*missing, *browsers)]
        install_packages({"apt-get": [*missing, *browsers], "dnf": on_fedora, "brew": missing})
    tools = VENV / "tools"
    if not shutil.which("actionlint") and not (tools / "bin/actionlint").exists() and shutil.which("micromamba"):
        print("Installing actionlint from conda-forge.", flush=True)
        run("micromamba", "create", "--yes", "--prefix", tools, "--channel", "conda-forge", "actionlint")
    if npm := shutil.which("npm"):
        run(npm, "install", "--prefix", tools, "--no-save", "--no-package-lock", "--ignore-scripts", *NODE_TOOLS)
    (VENV / "test-tools").touch()


def main() -> None:
    with Path(__file__).open() as lock:
        if sys.platform != "win32":
            import fcntl

            # Two first runs at once must not install over each other.
            fcntl.flock(lock, fcntl.LOCK_EX)
        for wanted in sys.argv[1:]:
            if wanted == "pango":
                install_pango()
            elif wanted == "test-tools":
                install_test_tools()
            else:
                install_requirements(wanted)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as fault:
        fail("set up", str(fault))
