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
      - uses: actions/checkout@v5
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
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
          if-no-files-found: error

  # Only this job can write, and it runs none of the project's code.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: gh release create "$TAG" dist/* --verify-tag --generate-notes
