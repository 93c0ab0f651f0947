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
  - docs
extraMetadata:
  # Ties the window to its icon under Wayland.
  desktopName: afterword.desktop
  # A .deb must name a home page. The workflow puts the repository's address in place of this.
  homepage: file:///opt/Afterword/resources/docs/first-review.md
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
  # Ubuntu 24.04 lets only the .deb use Chromium's sandbox.
  target: [deb, AppImage]
  category: Science
  maintainer: Afterword maintainers
  syncDesktopName: true
appImage:
  # The default turns the sandbox off everywhere. The launcher still does so where it must.
  executableArgs: []
