name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        steps: [lint verify integration, native]
    runs-on: ubuntu-24.04
    # The steps install Debian's packages. Ubuntu has its browsers only as snaps.
    container: buildpack-deps:bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update -q && apt-get install -q -y --no-install-recommends python3-venv
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: matrix.steps == 'native'
        uses: graalvm/setup-graalvm@v1
        with:
          distribution: graalvm-community
          java-version: 25
          set-java-home: false
      - run: .ci/run ${{ matrix.steps }}
