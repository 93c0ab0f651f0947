appId: org.afterword.app
productName: Afterword
icon: resources/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
files:
  - dist/**
  - resources/**
  - LICENSE
  - '!dist/{cli,start}.cjs'
# The system cannot load a native library from inside the archive.
asarUnpack:
  - node_modules/@duckdb/node-bindings-*/**
# DuckDB uses Node-API, so its binary needs no rebuilding.
npmRebuild: false
extraResources:
  - from: dist/licences.md
    to: licences/core.md
  - from: dist/renderer/licences.md
    to: licences/screens.md
  - from: docs/credits.md
    to: licences/models-and-data.md
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Changing fuses breaks the signature that Apple silicon needs to start an app at all.
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: afterword
    name: Afterword bundle
    mimeType: application/x-afterword
publish: null
win:
  target: [nsis, portable]
nsis:
  oneClick: false
  artifactName: ${name}-${version}-setup.${ext}
portable:
  artifactName: ${name}-${version}-portable.${ext}
mac:
  target: dmg
  category: public.app-category.productivity
linux:
  # AppImages do not start on Ubuntu 24.04, which restricts Chromium's sandbox; the .deb does.
  target: [deb, AppImage]
  category: Science
  maintainer: Afterword maintainers
