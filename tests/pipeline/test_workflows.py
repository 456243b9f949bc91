"""The starter's workflow, the composite action and the pre-commit hook."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from spm.pipeline.starter import start
from spm.version import __version__
from tests.pipeline.diff.test_diff import commit, git

ROOT = Path(__file__).parents[2]
needs_bash = pytest.mark.skipif(os.name == "nt", reason="the steps run on Linux")


@pytest.fixture
def workflow(tmp_path):
    start(tmp_path / "party")
    return tmp_path / "party/.github/workflows/game.yml"


def run_step(steps, name, folder, **env):
    (script,) = [step["run"] for step in steps if step.get("name") == name]
    env = {**os.environ, "RUNNER_TEMP": str(folder), **env}
    return subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script], cwd=folder, env=env, capture_output=True, text=True
    )


def install(workflow, **env):
    given = yaml.safe_load(workflow.read_text("utf-8"))
    steps = given["jobs"]["game"]["steps"]
    return run_step(steps, "Install spm", workflow.parents[3], **{**given["env"], "SPM_SOURCE": "", **env})


def install_in(folder):
    command = folder / "spm/bin/spm"
    command.parent.mkdir(parents=True)
    command.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -P -m spm "$@"\n')
    command.chmod(0o755)


def test_the_workflow_pins_this_version(workflow):
    env = yaml.safe_load(workflow.read_text("utf-8"))["env"]
    assert env["SPM_VERSION"] == __version__
    assert len(env["SPM_REVISION"]) in (0, 40)


@needs_bash
def test_an_unset_source_stops_the_workflow_and_says_what_to_set(workflow):
    done = install(workflow, CHOSEN_SOURCE="")
    assert done.returncode == 1
    assert done.stdout.startswith("::error title=spm is not installed::SPM_SOURCE is not set")


@needs_bash
def test_a_bare_name_is_never_looked_up_in_a_package_index(workflow):
    done = install(workflow, CHOSEN_SOURCE="spm-toolkit")
    assert (done.returncode, "no git repository" in done.stdout) == (1, True)


@needs_bash
def test_a_source_without_the_pinned_revision_stops_the_workflow(workflow, tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path / "empty"], check=True)
    done = install(workflow, CHOSEN_SOURCE=f"git+{(tmp_path / 'empty').as_uri()}", SPM_REVISION="v9")
    assert (done.returncode, "Set SPM_REVISION" in done.stdout) == (1, True)


@needs_bash
def test_without_a_revision_the_default_branch_is_checked_out(workflow, tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    (source / "requirements.txt").touch()
    # This Python makes no environment, so the step stops after the checkout.
    (source / "python").symlink_to(shutil.which("false"))
    git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--message", "Start"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    done = install(workflow, CHOSEN_SOURCE=source.as_uri(), SPM_REVISION="", PATH=f"{source}:{os.environ['PATH']}")
    assert (done.stdout, (tmp_path / "spm-source/requirements.txt").exists()) == ("", True)


@needs_bash
@pytest.mark.parametrize(("strict", "status"), [("false", 0), ("true", 1), ("yes", 2)])
def test_the_action_annotates_warnings_and_fails_on_them_if_strict(tmp_path, strict, status):
    install_in(tmp_path)
    (tmp_path / "my deck.yaml").write_text("- question: Who is the current champion?\n  answer: Ada\n")
    steps = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))["runs"]["steps"]
    done = run_step(steps, "Check the edition", tmp_path, EDITION="my deck.yaml", STRICT=strict)
    assert done.returncode == status
    assert done.stdout.startswith("::error::" if status == 2 else "::warning file=my deck.yaml,line=1")


@needs_bash
def test_the_workflow_and_the_action_show_a_pull_requests_changes_in_a_shallow_checkout(workflow, tmp_path):
    (origin := tmp_path / "origin").mkdir()
    for answer in ("Ada", "Bo"):
        (origin / "deck.yaml").write_text(f"- question: Who won?\n  answer: {answer}\n")
        commit(origin)
    base = subprocess.run(["git", "-C", origin, "rev-parse", "HEAD^"], capture_output=True, text=True).stdout.strip()
    steps = yaml.safe_load(workflow.read_text("utf-8"))["jobs"]["game"]["steps"]
    action = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))["runs"]["steps"]
    install_in(tmp_path)
    env = {"RUNNER_TEMP": str(tmp_path), "PATH": f"{tmp_path / 'spm/bin'}:{os.environ['PATH']}"}
    env |= {"EDITION": "deck.yaml", "AGAINST": base, "REPORT": "changes.html"}
    for depth, given, name in [
        (steps[0]["with"]["fetch-depth"], steps, "Show what the pull request changes"),
        (1, action, "Show what has changed"),
    ]:
        git(tmp_path, "clone", "--depth", str(depth), origin.as_uri(), checkout := tmp_path / f"depth {depth}")
        done = run_step(given, name, checkout, **env)
        assert ('"Ada"  →  "Bo"' in done.stdout, (checkout / "changes.html").exists()) == (True, True), done.stderr


def test_the_hook_refuses_a_broken_edition(spm, workflow):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
    party, arguments = workflow.parents[2], shlex.split(hook["entry"])[1:]
    assert spm(*arguments, cwd=party).returncode == 0
    (party / "more.yaml").write_text("- question: Why?\n")
    assert spm(*arguments, cwd=party).returncode == 1


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_accepts_the_workflow_and_the_action(workflow):
    party = workflow.parents[2]
    subprocess.run(["git", "init", "--quiet", party], check=True)
    (party / "action").mkdir()
    shutil.copy(ROOT / "action.yml", party / "action")
    # actionlint reads an action only through a workflow that uses it.
    step = {"uses": "./action", "with": {"edition": ".", "strict": "true", "out": "output"}}
    user = {"on": "push", "jobs": {"use": {"runs-on": "ubuntu-24.04", "steps": [step]}}}
    workflow.with_name("user.yml").write_text(yaml.safe_dump(user))
    done = subprocess.run(["actionlint"], cwd=party, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
