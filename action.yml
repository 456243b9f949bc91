name: Check a quiz game edition
description: Check an edition with spm, show its findings on the lines they concern, say what a pull request changes, and build its PDFs.

inputs:
  edition:
    description: The edition's folder or file.
    default: "."
  strict:
    description: Set to true to fail on warnings too.
    default: "false"
  out:
    description: The folder to build the PDFs into. Left empty, nothing is built.
    default: ""
  against:
    description: The git revision or release to compare with. By default a pull request's base. Left empty, nothing is compared.
    default: ${{ github.event.pull_request.base.sha }}
  report:
    description: The file to write a web page of the changed cards to. Left empty, none is written.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false
    # The toolkit comes from the action's own checkout, so the revision after "uses: …@" pins it.
    - name: Install spm
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/spm"
        "$RUNNER_TEMP/spm/bin/python" -m pip install --quiet --disable-pip-version-check \
          --constraint "$GITHUB_ACTION_PATH/requirements.txt" "$GITHUB_ACTION_PATH"
    - name: Install Pango, which sets the type
      if: runner.os == 'Linux'
      shell: bash
      run: |
        if [ "$(ldconfig -p | grep -cE 'lib(pangoft2-1.0|harfbuzz-subset).so.0')" -lt 2 ]; then
          sudo apt-get update -qq
          sudo apt-get install -qq --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
        fi
    - name: Check the edition
      shell: bash
      env:
        EDITION: ${{ inputs.edition }}
        STRICT: ${{ inputs.strict }}
      run: |
        options=(--format github)
        case "$STRICT" in
          true) options+=(--strict) ;;
          false) ;;
          *) echo "::error::The input strict must be true or false."; exit 2 ;;
        esac
        "$RUNNER_TEMP/spm/bin/spm" check "${options[@]}" -- "$EDITION"
    # A checkout has one commit by default, so the other is fetched. If that fails, the check still stands.
    - name: Show what has changed
      if: inputs.against != ''
      shell: bash
      env:
        EDITION: ${{ inputs.edition }}
        AGAINST: ${{ inputs.against }}
        REPORT: ${{ inputs.report }}
      run: |
        folder="$EDITION"
        [ -d "$folder" ] || folder="$(dirname -- "$EDITION")"
        if [[ "$AGAINST" =~ ^[0-9a-f]{40}$ ]] && ! git -C "$folder" cat-file -e "$AGAINST" 2>/dev/null; then
          git -C "$folder" fetch --quiet --no-tags --depth=1 origin "$AGAINST" || true
        fi
        options=(--format github --against "$AGAINST")
        [ -z "$REPORT" ] || options+=(--report "$REPORT")
        "$RUNNER_TEMP/spm/bin/spm" diff "${options[@]}" -- "$EDITION" ||
          echo "::warning title=spm diff::The changes could not be shown. This step's log says why."
    - name: Build the PDFs
      if: inputs.out != ''
      shell: bash
      env:
        EDITION: ${{ inputs.edition }}
        OUT: ${{ inputs.out }}
      run: |
        "$RUNNER_TEMP/spm/bin/spm" build --no-playtest --out "$OUT" -- "$EDITION"
