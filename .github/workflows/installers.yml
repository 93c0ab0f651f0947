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
            launch: |
              sudo apt-get update
              sudo apt-get install -y ./release/*.deb libfuse2t64
              xvfb-run -a npx tsx scripts/smoke.ts afterword
              xvfb-run -a npx tsx scripts/smoke.ts ./release/*.AppImage
          - os: macos-latest
            launch: |
              hdiutil attach release/*.dmg -mountpoint mounted -nobrowse
              npx tsx scripts/smoke.ts mounted/Afterword.app/Contents/MacOS/Afterword
          - os: windows-latest
            launch: |
              MSYS_NO_PATHCONV=1 ./release/*-setup.exe /S "/D=$RUNNER_TEMP\Afterword"
              npx tsx scripts/smoke.ts "$RUNNER_TEMP\Afterword\Afterword.exe"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run package -- "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Launch it
        run: ${{ matrix.launch }}
      - uses: actions/upload-artifact@v6
        with:
          name: afterword-${{ runner.os }}
          path: release/afterword-*
          if-no-files-found: error
