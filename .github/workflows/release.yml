name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux-x64, runner: ubuntu-24.04 }
          - { target: linux-arm64, runner: ubuntu-24.04-arm }
          - { target: darwin-x64, runner: macos-15-intel }
          - { target: darwin-arm64, runner: macos-15 }
          - { target: win32-x64, runner: windows-2025 }
          - { target: win32-arm64, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: pip install build "cibuildwheel>=3,<4"
      - run: python -m build --sdist
      - name: Build a compiled wheel for each Python version
        run: cibuildwheel --output-dir dist
        env:
          CIBW_ENVIRONMENT: MLIR_ANALYZER_COMPILED=1
      - name: Build the wheel that fits any later version
        run: cibuildwheel --output-dir dist
        env:
          CIBW_BUILD: cp311-*
      - name: Package the extension with those wheels
        working-directory: vscode-extension
        env:
          TARGET: ${{ matrix.target }}
        run: |
          npm ci --ignore-scripts
          npm run package -- --target "$TARGET"
          mv ../dist/mlir-analyzer.vsix "../dist/mlir-analyzer-$TARGET.vsix"
      - name: Keep one source archive
        if: matrix.target != 'linux-x64'
        run: rm dist/*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
