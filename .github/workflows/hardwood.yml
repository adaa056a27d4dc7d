# Tests every change, builds the three packages, and publishes the page from the default branch. In the repository's
# settings, the source of Pages must be GitHub Actions.
name: Hardwood
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: debian:12
      options: --privileged # some tests make network namespaces
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: debian:12
    strategy:
      matrix:
        include:
          - system: linux
            files: |
              build/*.deb
              build/*.tar.gz
          - system: windows
            files: build-windows/hardwood-windows.zip
          - system: browser
            files: build-browser/site
    steps:
      - uses: actions/checkout@v4
      - run: cmake/${{ matrix.system }}.sh
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  publish:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: [test, package]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: browser
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
