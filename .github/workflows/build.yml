name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  QT_VERSION: 6.10.1
  QT_MODULES: qtmultimedia qtshadertools qtwebsockets

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - name: Put GCC 16 and CMake 4.4 first
        run: |
          gcc=$(.ci/fetch gcc-16 gxx_impl_linux-64=16)
          for name in c++ g++; do
            printf '#!/bin/sh\nexec %s --sysroot=/ "$@"\n' "$gcc/bin/x86_64-conda-linux-gnu-g++" |
              install /dev/stdin "/usr/local/bin/$name"
          done
          echo "$gcc/lib" >/etc/ld.so.conf.d/00-gcc.conf && ldconfig
          ln -s "$(.ci/fetch cmake-4.4 cmake=4.4)"/bin/{cmake,ctest,cpack} /usr/local/bin
        shell: bash
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run test
      - run: ./run lint
      - run: ./run determinism
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/*.deb

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: ${{ env.QT_MODULES }}
          cache: true
      - uses: lukka/get-cmake@latest
      - uses: ilammy/msvc-dev-cmd@v1
      - run: cmake --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cpack --config build/release/CPackConfig.cmake -B build/release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/release/*.zip

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: ${{ env.QT_MODULES }}
          host: all_os
          target: android
          arch: android_arm64_v8a
          cache: true
      - uses: lukka/get-cmake@latest
      - name: Configure
        run: |
          chmod +x "$QT_ROOT_DIR/bin/qt-cmake"
          "$QT_ROOT_DIR/bin/qt-cmake" -S . -B build/android -G Ninja -DCMAKE_BUILD_TYPE=Debug \
            -DQT_HOST_PATH="$QT_ROOT_DIR/../gcc_64" \
            -DANDROID_SDK_ROOT="$ANDROID_SDK_ROOT" -DANDROID_NDK_ROOT="$ANDROID_NDK_ROOT"
      - run: cmake --build build/android --target apk
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: build/android/**/thumbcade.apk
