name: Test and package

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux app needs a glibc as new as its builder's, so it is built on Debian 12.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Install Qt's libraries and a display
        if: runner.os == 'Linux'
        run: |
          libraries=$(python -c "from crew_builder.system_libraries import *; print(*(n.apt for n in (*PAINTING, *X11, *WAYLAND, FONT)))")
          apt-get update
          apt-get install -y $libraries xvfb xdotool poppler-utils
      - run: python packaging/launch.py test
      - name: Compile the engine, and compare its games with the source's
        run: |
          if [ "$RUNNER_OS" = Windows ]; then python=.venv/Scripts/python; else python=.venv/bin/python; fi
          "$python" -m tests.game.compiled
      - run: python packaging/launch.py package
      - run: python packaging/launch.py package check
      - name: Archive, keeping links and permissions
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Linux) tar -czf crew-builder-linux.tar.gz crew-builder ;;
            macOS) ditto -c -k --keepParent "Crew Builder.app" crew-builder-macos.zip ;;
            Windows) 7z a crew-builder-windows.zip crew-builder ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: crew-builder-${{ runner.os }}
          path: dist/crew-builder-*
          if-no-files-found: error
