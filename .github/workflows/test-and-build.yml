name: Test and build

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        # Not the latest Ubuntu, since the app needs a C library as new as its builder's.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[test,app]"
      - run: python -m pytest -n auto
      - if: runner.os == 'Linux'
        run: xvfb-run -s "-screen 0 1920x1080x24" python -m tools.build
      - if: runner.os != 'Linux'
        run: python -m tools.build
      - uses: actions/upload-artifact@v6
        with:
          name: inkdice-${{ runner.os }}-${{ runner.arch }}
          path: dist/*
          if-no-files-found: error
