# On each push, check the edition and keep its PDFs with the run. On a pull request, also show what it changes.
name: Game

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

env:
  # Where spm comes from: the address of its git repository, or the path of a .whl file in this repository.
  # Write it between the quotes, or set a repository variable named SPM_SOURCE, which overrides this line.
  SPM_SOURCE: "@SOURCE@"
  # The spm that this edition is checked with, and its tag or commit. To upgrade, change both.
  # If SPM_REVISION is empty, the newest commit of the default branch is used.
  SPM_VERSION: "@VERSION@"
  SPM_REVISION: "@REVISION@"

jobs:
  game:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # A pull request is checked out merged into its base, which is then HEAD^1.
          fetch-depth: 2
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install spm
        env:
          CHOSEN_SOURCE: ${{ vars.SPM_SOURCE }}
        run: |
          stop() { echo "::error title=spm is not installed::$1"; exit 1; }
          source="${CHOSEN_SOURCE:-$SPM_SOURCE}"
          if [ -z "$source" ]; then
            stop "SPM_SOURCE is not set. In .github/workflows/game.yml, set it to the address of spm's git repository."
          fi
          wanted=("$source")
          if [[ "$source" != *.whl ]]; then
            toolkit="$RUNNER_TEMP/spm-source"
            git clone --quiet --no-checkout -- "${source#git+}" "$toolkit" ||
              stop "There is no git repository that can be read at the address in SPM_SOURCE."
            git -C "$toolkit" checkout --quiet "${SPM_REVISION:-HEAD}" -- ||
              stop "SPM_SOURCE has no tag or commit $SPM_REVISION. Set SPM_REVISION to one that it has."
            wanted=(--constraint "$toolkit/requirements.txt" "$toolkit")
          fi
          python -m venv "$RUNNER_TEMP/spm"
          "$RUNNER_TEMP/spm/bin/pip" install --quiet --disable-pip-version-check "${wanted[@]}" ||
            stop "What SPM_SOURCE names could not be installed."
          found="$("$RUNNER_TEMP/spm/bin/spm" --version)"
          if [ "$found" != "spm $SPM_VERSION" ]; then
            stop "SPM_SOURCE gave $found, but SPM_VERSION asks for $SPM_VERSION."
          fi
          echo "$RUNNER_TEMP/spm/bin" >> "$GITHUB_PATH"
      - name: Install Pango, which sets the type
        run: |
          if [ "$(ldconfig -p | grep -cE 'lib(pangoft2-1.0|harfbuzz-subset).so.0')" -lt 2 ]; then
            sudo apt-get update -qq
            sudo apt-get install -qq --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          fi
      - name: Check the edition
        run: spm check . --format github
      - name: Show what the pull request changes
        if: github.event_name == 'pull_request'
        run: spm diff . --against 'HEAD^1' --format github --report changes.html
      - uses: actions/upload-artifact@v6
        if: github.event_name == 'pull_request'
        with:
          name: changes
          path: changes.html
      - name: Build the PDFs
        run: spm build . --no-playtest --out output
      - uses: actions/upload-artifact@v6
        with:
          name: game
          path: output/
          if-no-files-found: error
