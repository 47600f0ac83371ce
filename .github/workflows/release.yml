name: release

# A tag such as v1.2.3 makes a draft release. A run by hand only builds the files.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      # cargo-binstall finds an archive of this name with no settings.
      NAME: parlour-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup update stable --no-self-update
      - name: Compare the tag with the version
        if: github.event_name == 'push'
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Build the archive
        run: |
          cargo install --locked --path . --root installed
          mkdir dist
          mv installed/bin "$NAME"
          cp -r README.md CHANGELOG.md LICENSE-* docs "$NAME"
          cp assets/fonts/OFL.txt "$NAME/LICENSE-FONTS"
          cargo tree --edges normal --prefix none --no-dedupe --format '{p}, {l}, {r}' | sort -u > "$NAME/DEPENDENCIES.txt"
          # Several of those licences ask for their notice to go with a binary.
          cargo vendor --locked --quiet --versioned-dirs vendor
          cargo tree --edges normal --prefix none --format '{p}' | awk '{ print $1 "-" substr($2, 2) }' | sort -u | while read -r crate; do
            [ ! -d "vendor/$crate" ] || find "vendor/$crate" -maxdepth 1 -type f -iname 'licen[cs]e*' -exec tail -v -n +1 {} +
          done > "$NAME/NOTICES.txt"
          "$NAME/spp" validate fixtures/spp/v1/valid/Starter-Easy.spp
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi
      - name: Build the wheel
        run: |
          python -m pip wheel --no-deps -C maturin.build-args="--compatibility pypi" --wheel-dir dist ./bindings/python
          python -m pip install dist/*.whl
          spp validate fixtures/spp/v1/valid/Starter-Easy.spp
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
