# Builds the packages, tries them on each system, and for a tag drafts a release with them.
name: Release
on:
  push:
    tags: [v*]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/test
      - run: cpack --config build/CPackConfig.cmake -B out
      - run: scripts/web
      - run: scripts/web scripts/test-package
      - run: tar -C out -czf out/shadekiln-site.tar.gz site
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          if-no-files-found: error
          path: |
            out/*.deb
            out/shadekiln.tgz
            out/shadekiln.vsix
            out/shadekiln-site.tar.gz

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: out
      - run: npm install --global ./out/shadekiln.tgz
      - run: shadekiln check examples --max-variants 64 --strict
      # The native program made these references.
      - run: shadekiln test examples --suffix .yaml --size 96x54 --references tests/examples/references
      - run: SHADEKILN_PACKAGE="$(npm root --global)/shadekiln" node --test 'web/npm/test/*.test.ts'
        shell: bash
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-report-${{ matrix.system }}
          path: test-report

  draft:
    needs: try
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: out
      - run: gh release create "$GITHUB_REF_NAME" out/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
