name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since the app needs a C library as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[test,app]"
      - run: python -m pytest -n auto
      - if: runner.os == 'Linux'
        run: xvfb-run -s "-screen 0 1920x1080x24" python -m tools.build
      - if: runner.os != 'Linux'
        run: python -m tools.build
      - uses: actions/upload-artifact@v4
        with:
          name: inkdice-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
