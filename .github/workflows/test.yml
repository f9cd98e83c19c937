name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The browser tests need Debian's Chromium; Ubuntu has only a snap.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      # In a container the checkout belongs to another user, and Git would refuse to read it.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - uses: actions/cache@v5
        with:
          path: ~/.cache/minesweeper
          key: test-1.95-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: .ci/run --no-conformance

  headless:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      # The tests compare some files byte by byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: target
          key: headless-${{ matrix.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      # The tests in a real window are compiled only on Linux.
      - run: cargo test --locked --workspace
