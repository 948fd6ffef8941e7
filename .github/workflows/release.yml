# A tag such as v2.0.0 publishes the site and a release. docs/building.md has the steps.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: tools/checks/tag.sh "$GITHUB_REF_NAME"

  tests:
    needs: version
    uses: ./.github/workflows/tests.yml

  programs:
    needs: version
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          - { name: deb, file: build-deb/drought_*.deb }
          - { name: windows, file: build-windows/drought-windows.zip }
    steps:
      - uses: actions/checkout@v4
      - run: tools/${{ matrix.name }}.sh
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  site:
    needs: version
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The zip can be put on any host, so it is built without the address of this one.
      - run: tools/web.sh --build
      - uses: actions/upload-artifact@v4
        with:
          name: download-web
          path: build-web/drought-web.zip
          if-no-files-found: error
      - run: tools/web.sh --build
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  pages:
    needs: [tests, programs, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: [tests, programs, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          SOURCE: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}
        run: |
          gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --title "Drought ${GITHUB_REF_NAME#v}" \
            --notes "See [what is new]($SOURCE/CHANGELOG.md), and [how to install it]($SOURCE/docs/installing.md)."
