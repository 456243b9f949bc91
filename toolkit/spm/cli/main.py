"""The `spm` command: its subcommands, and the last stop for every exception."""

import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from spm.cli.stopping import stop_on_signals
from spm.model import CallError
from spm.version import __version__
from spm.workers import WorkerDiedError

# Each command is the function `command` in the module of its name under spm.cli.commands.
COMMANDS = (
    *("init", "add", "import", "export", "translate", "stats", "preview", "studio", "play"),
    *("validate", "playtest", "replay", "balance", "check", "build", "diff", "release", "calibrate"),
)
FIXES = {
    errno.ENOSPC: "Free some disk space and try again.",
    errno.EACCES: "Check who may read and write there, and that no other program has the file open.",
    errno.EROFS: "Choose a place that can be written to.",
}


def _show_version(asked: bool) -> None:
    if asked:
        print(f"spm {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Make a quiz board game from YAML: check it, play test games, and print it."""


def application(arguments: list[str]) -> typer.Typer:
    """The command line. Where the arguments name a command, only that one is loaded."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})(_root)
    for name in arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS:
        module = "import_" if name == "import" else name
        command = import_module(f"spm.cli.commands.{module}").command
        # Given outright, the first line is wrapped in the list of commands, and not cut off.
        app.command(name, short_help=command.__doc__.splitlines()[0])(command)
    return app


def main() -> None:
    # Commands build large structures with few cycles, which Python would otherwise search over and over.
    gc.set_threshold(100_000, 50, 20)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    stop_on_signals()
    try:
        application(sys.argv[1:])(prog_name="spm")
    except KeyboardInterrupt:
        sys.exit(130)
    except CallError as fault:
        _stop(fault.message, fault.hint)
    except (WorkerDiedError, MemoryError):
        _stop("the work was cut short, perhaps for lack of memory", "Nothing was changed. Try again with --jobs 1.")
    except OSError as fault:
        place = f"{os.fsdecode(fault.filename)}: " if isinstance(fault.filename, str | bytes | os.PathLike) else ""
        _stop(f"{place}{fault.strerror or fault}", FIXES.get(fault.errno or 0, ""))
    except Exception as fault:
        if os.environ.get("SPM_DEBUG"):
            raise
        _stop(
            f"spm has a fault of its own ({type(fault).__name__}: {fault})",
            "Please report it, with what the same command prints when SPM_DEBUG=1 is set.",
        )
    finally:
        # Nor need Python search them once more on its way out.
        gc.freeze()


def _stop(message: str, hint: str) -> NoReturn:
    print(f"error: {message}" + (f"\n  {hint}" if hint else ""), file=sys.stderr)
    sys.exit(2)
