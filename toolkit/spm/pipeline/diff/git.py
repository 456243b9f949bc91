"""Copying an edition out of a git revision. The work tree and the index are not touched."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from spm.model import CallError

_OTHERWISE = "compare with a folder or a release instead"


class Revision:
    """A commit of the repository that holds `folder`. Raises CallError, with the cause, if there is none such."""

    def __init__(self, folder: Path, name: str) -> None:
        self.root = folder
        top = self._run("rev-parse", "--show-toplevel")
        if top.returncode:
            said = os.fsdecode(top.stderr).strip()
            if "not a git repository" in said:
                raise CallError("the edition is not in a git repository", f"Put it in one, or {_OTHERWISE}.")
            raise CallError("git cannot read the edition's repository", said.replace("\n", "\n  "))
        self.root = Path(os.fsdecode(top.stdout).rstrip("\r\n")).resolve()
        found = (
            self._run("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}") if not name.startswith("-") else None
        )
        if not found or found.returncode:
            raise self._why_not()
        self.commit = found.stdout.decode().strip()

    def copy(self, into: Path, wanted: Callable[[PurePosixPath], bool]) -> None:
        """Write the `wanted` files as a checkout would, each at `mirrored`. Those that are there already stay."""
        index, top = into / "index", mirrored(self.root, into)
        if not index.exists():
            self._output("read-tree", self.commit, index=index)
        names = [
            name
            for name in self._output("ls-files", "-z", index=index).split(b"\0")[:-1]
            if wanted(PurePosixPath(os.fsdecode(name))) and not os.path.lexists(top / os.fsdecode(name))
        ]
        prefix = f"--prefix={top.as_posix()}/"
        self._output("checkout-index", prefix, "-z", "--stdin", index=index, given=b"\0".join(names))

    def _why_not(self) -> CallError:
        if self._output("rev-parse", "--is-shallow-repository").strip() == b"true":
            return CallError(
                "this is a shallow clone, which lacks older commits and other branches",
                'Run "git fetch --unshallow", or fetch that branch. On GitHub, give actions/checkout "fetch-depth: 0".',
            )
        if self._run("rev-parse", "--verify", "--quiet", "HEAD").returncode:
            return CallError("the git repository has no commit yet", f"Commit the edition first, or {_OTHERWISE}.")
        return CallError(
            "there is no such branch, tag, commit, release or folder",
            "HEAD is the last commit, and HEAD~1 the one before.",
        )

    def _output(self, *arguments: str, index: Path | None = None, given: bytes = b"") -> bytes:
        done = self._run(*arguments, index=index, given=given)
        if done.returncode:
            raise CallError("git could not read that revision", os.fsdecode(done.stderr).strip())
        return done.stdout

    def _run(
        self, *arguments: str, index: Path | None = None, given: bytes = b""
    ) -> subprocess.CompletedProcess[bytes]:
        settings = ("core.splitIndex=false", "core.sparseCheckout=false", "core.fsmonitor=false")
        command = ["git", "-C", str(self.root), *(word for each in settings for word in ("-c", each)), *arguments]
        env = {**os.environ, "LC_ALL": "C"} | ({"GIT_INDEX_FILE": str(index)} if index else {})
        try:
            return subprocess.run(command, input=given, capture_output=True, env=env, check=False)
        except FileNotFoundError:
            raise CallError("git is not installed", f"Install it from git-scm.com, or {_OTHERWISE}.") from None


def mirrored(path: Path, into: Path) -> Path:
    """An absolute path's place under another folder, where a relative `extends` leads as far as it does here."""
    return into.joinpath("files", *path.parts[1:])
