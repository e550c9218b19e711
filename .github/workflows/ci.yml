# Tests on the three systems, and builds a wheel and an archive for each. It publishes nothing.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        script: [run, long, cross, windows]
    container:
      image: rust:1.95-bookworm
      # The tests look at processes that others have left, and Wine needs fixed addresses.
      options: --init --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - run: apt-get update -q && apt-get install -qy python3-venv
      - run: .ci/${{ matrix.script }}

  native:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - run: rustup default 1.95
      # Without CI set, a language that the runner lacks is named, and fails nothing.
      - run: env -u CI cargo test --locked --no-fail-fast

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
          - { os: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/banrye${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: "1.95"
          manylinux: "2_28"
          args: --release --out wheels
      - name: Try the wheel
        run: |
          pip install --no-index --find-links wheels banrye
          test "$(echo 100 80 | banrye solve 1072)" = 6
          banrye check tests/gallery/1011/accepted/slow_walk.py -p 1011
      - name: Make the archive
        run: |
          mkdir "banrye-$TARGET" archives
          cp -R "$PROGRAM" README*.md LICENSE-* docs examples "banrye-$TARGET"
          format=gztar
          [[ $RUNNER_OS != Windows ]] || format=zip
          python -c 'import shutil, sys; shutil.make_archive(*sys.argv[1:])' \
            "archives/banrye-$TARGET" "$format" . "banrye-$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: banrye-${{ matrix.target }}
          path: |
            wheels/*
            archives/*
