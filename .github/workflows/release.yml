name: Release

on:
  push:
    tags: ["v[0-9]*", "[0-9]*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-24.04
    # The program needs at least the C library that it was built with, so the system is an old one.
    container: swift:6.3-bookworm
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: .ci/release dist
      - run: .ci/check-release dist
      - name: Check that the tag is the program's version
        env:
          TAG: ${{ github.ref_name }}
        run: |
          version=$(.build/release/tintproof --version)
          if [ "$version" != "tintproof ${TAG#v}" ]; then
            echo "error: the tag is $TAG, but the program says $version" >&2
            exit 1
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error

  # Nobody has tried Tintproof on macOS yet, so a failure here does not stop a release.
  macos:
    runs-on: macos-26
    continue-on-error: true
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: swift build --product tintproof
      - name: Make a theme, check it and open it in the studio
        run: |
          PATH=$PWD/.build/debug:$PATH
          cd "$RUNNER_TEMP"
          echo '{ "name": "Acme Tools", "brand": "#D9480F" }' >acme.json
          tintproof validate acme.json
          tintproof snapshot --wait-for 'Acme Tools' --format text -- tintproof acme.json
      - run: swift test

  # Only this job can write, and it runs none of the project's code.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: gh release create "$TAG" dist/* --verify-tag --generate-notes
