name: Package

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
        # A Linux app needs a glibc as new as its builder's, so that is the oldest that Qt allows.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Qt's libraries and a display
        if: runner.os == 'Linux'
        run: |
          libraries=$(python -c "from crew_builder.system_libraries import *; print(*(n.apt for n in (*PAINTING, *X11, *WAYLAND, FONT)))")
          sudo apt-get update
          sudo apt-get install -y $libraries xvfb xdotool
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
      - uses: actions/upload-artifact@v4
        with:
          name: crew-builder-${{ runner.os }}
          path: dist/crew-builder-*
          if-no-files-found: error
