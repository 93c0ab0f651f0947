name: Installers

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            launch: sudo apt-get install -y ./release/*.deb && xvfb-run npx tsx scripts/smoke.ts afterword
          - os: macos-latest
            launch: npx tsx scripts/smoke.ts release/mac*/Afterword.app/Contents/MacOS/Afterword
          - os: windows-latest
            launch: npx tsx scripts/smoke.ts release/win-unpacked/Afterword.exe
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # A .deb must name a home page.
      - run: npm run package -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Launch it
        run: ${{ matrix.launch }}
      - uses: actions/upload-artifact@v4
        with:
          name: afterword-${{ runner.os }}
          path: release/afterword-*
