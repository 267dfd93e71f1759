name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  debian:
    name: Windows and Linux
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the program's version
        run: grep "^project(Quadrille VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: actions/cache@v4
        with:
          path: ~/.cache/quadrille-windows
          # A cache is never rewritten, so each run saves its own, with the libraries that it has renewed.
          key: windows-${{ hashFiles('scripts/downloads/windows-libraries', 'scripts/cmake/MinGW.cmake') }}-${{ github.run_id }}
          restore-keys: windows-${{ hashFiles('scripts/downloads/windows-libraries', 'scripts/cmake/MinGW.cmake') }}-
      - run: scripts/test
      - run: scripts/release linux
      - run: scripts/release windows
      - run: scripts/release sources
      - run: scripts/release debian
      - run: scripts/release try
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: dist

  macos:
    name: macOS
    runs-on: macos-latest
    # Nobody has run this build yet, so it must not hold the others back.
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
      - run: brew install libzip libsodium secp256k1 wslay ninja qt
      - run: scripts/build quadrille quadrille-cli pbrain-quadrille
      - run: cpack -G DragNDrop --config build/CPackConfig.cmake -B dist
      - name: Launch it from the disk image
        run: |
          hdiutil attach dist/*.dmg -mountpoint image <<<Y
          image/quadrille.app/Contents/MacOS/quadrille &
          sleep 10
          kill $!
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.dmg

  publish:
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --title "Quadrille ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
