name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  zip:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: ./mvnw -B verify
      - name: Check that the tag names the version that was built
        run: ls "target/referee-${GITHUB_REF_NAME#v}.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: zip
          path: target/referee-*.zip

  native:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, system: linux, architecture: x86_64, function: function.zip }
          - { runner: ubuntu-24.04-arm, system: linux, architecture: arm64, function: function-arm64.zip }
          - { runner: macos-15, system: macos, architecture: arm64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: graalvm/setup-graalvm@v1
        with:
          distribution: graalvm-community
          java-version: 25
      # Lambda's glibc is older than the runner's, and that of Quarkus's builder container is not.
      - run: ./mvnw -B package -Dnative -Dquarkus.native.container-build=${{ matrix.system == 'linux' }}
      - name: Try the command, and pack it so that it stays executable
        run: |
          [ "$(echo Spock paper | target/referee rpsls round)" = "player2 wins" ]
          mkdir release
          tar -C target -czf "release/referee-${GITHUB_REF_NAME#v}-${{ matrix.system }}-${{ matrix.architecture }}.tar.gz" referee
      - if: matrix.function
        name: Check that Lambda can run the function
        run: |
          infra/check-package target/function.zip ${{ matrix.architecture }}
          cp target/function.zip release/${{ matrix.function }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}-${{ matrix.architecture }}
          path: release

  publish:
    needs: [zip, native]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md says what has changed, and how to upgrade."
          gh release upload "$GITHUB_REF_NAME" release/*
