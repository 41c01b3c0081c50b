name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Let Chromium's sandbox run from a checkout
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Make room for the tests' windows
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - run: npm test
      - run: npm run package

      - name: Install and play the real package
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" npm run test:install

      - uses: actions/upload-artifact@v4
        with:
          name: yavin-tabletop-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.dmg
          if-no-files-found: error

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
