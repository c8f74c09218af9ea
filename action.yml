name: mlir-analyzer
description: Reports the errors in MLIR files as annotations.

inputs:
  paths:
    description: The files and folders to check, one on each line.
    default: "."
  mlir-version:
    description: 22, 23, main or auto. By default the configuration's.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.13"
        update-environment: false
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        VERSION: ${{ inputs.mlir-version }}
      # With -I, Python takes no module from the repository that is being checked.
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/mlir-analyzer"
        bin="$RUNNER_TEMP/mlir-analyzer/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/mlir-analyzer/Scripts"
        "$bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        paths=()
        while IFS= read -r path; do [ -z "$path" ] || paths+=("$path"); done <<<"$PATHS"
        "$bin/mlir-analyzer" check --output-format github ${VERSION:+"--mlir-version=$VERSION"} -- "${paths[@]}"
