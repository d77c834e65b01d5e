# This workflow has not been run. It has only been checked with actionlint, by .ci/steps/workflow.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  native:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: MSVC, os: windows-2022, triplet: x64-windows-static-md, generator: Visual Studio 17 2022}
          - {name: macOS, os: macos-15, triplet: arm64-osx, generator: Xcode}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/build/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with: {repository: microsoft/vcpkg, ref: "2025.06.13", path: build/vcpkg}
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.triplet }}-${{ hashFiles('vcpkg.json', '.github/workflows/build.yml') }}
      - uses: actions/setup-node@v4
        with: {node-version: 20}
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - run: python -m pip install jsonschema pyyaml
      - name: Configure
        run: >-
          cmake -S . -B build/native -G '${{ matrix.generator }}'
          --toolchain '${{ github.workspace }}/build/vcpkg/scripts/buildsystems/vcpkg.cmake'
          -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} -DVCPKG_MANIFEST_FEATURES=tests -DCMAKE_UNITY_BUILD=ON
      - name: Build
        run: cmake --build build/native --config Release --parallel 3
      - name: Test
        env: {PYTHONUTF8: "1"}
        run: ctest --test-dir build/native --build-config Release --parallel 3 --output-on-failure --no-tests=error

  packages:
    runs-on: ubuntu-24.04
    # The cross-builds take their libraries' sources and licences from Debian's packages.
    container: node:20-bookworm
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/install-packages build
      - run: scripts/make-windows-package
      - run: scripts/build-portable linux
      - run: scripts/build-portable macos
      - run: scripts/make-unity-package
      - run: scripts/make-nuget-package
      - run: scripts/make-godot-addon
      - run: scripts/make-npm-package
      # An artifact loses the permission to execute, and an archive keeps it.
      - name: Gather the packages
        run: |
          mkdir build/packages
          cp build/windows/skulk-*.zip build/unity/*.tgz build/nuget/*.nupkg build/godot/skulk-godot-*.zip \
            build/npm/*.tgz build/packages
          for system in linux macos; do
            scripts/collect-licences "build/portable/$system/out/licenses" --toolchain zig
            tar -czf "build/packages/skulk-$system.tar.gz" include LICENSE -C "build/portable/$system/out" .
          done
      - uses: actions/upload-artifact@v4
        with: {name: packages, path: build/packages, if-no-files-found: error}

  cross-built:
    name: The cross-built files on ${{ matrix.os }}
    needs: packages
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-2022, unpack: "7z x skulk-[0-9]*.zip && mv skulk-[0-9]*/bin/* ."}
          - {os: macos-15, unpack: tar -xzf skulk-macos.tar.gz}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: packages, path: build/packages}
      - run: ${{ matrix.unpack }}
        working-directory: build/packages
      - run: for scene in samples/*/scene.yaml; do build/packages/skulk test "$scene"; done
