#!/usr/bin/env bash
# From a fresh Debian to a running demo, a passing test suite or a package.
set -euo pipefail
cd "$(dirname "$0")/.."

# The Boost that Debian 12 has by default is too old.
boost=libboost-dev
! grep -qsx VERSION_CODENAME=bookworm /etc/os-release || boost=libboost1.81-dev

build_packages=(
    g++ cmake ninja-build pkgconf ccache librsvg2-bin
    qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    libgl-dev libqcustomplot-dev "$boost" libexpected-dev libsimdjson-dev libsqlite3-dev libxxhash-dev
    libarchive-dev libfreexl-dev libicu-dev libmimalloc-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
    libcurl4-openssl-dev libhiredis-dev librdkafka-dev libssl-dev qtkeychain-qt6-dev
    default-libmysqlclient-dev libqt6sql6-mysql libqt6sql6-psql libqt6sql6-sqlite
    qt6-qpa-plugins qt6-translations-l10n fonts-roboto-unhinted fonts-noto-cjk fonts-wqy-microhei fonts-dejavu-core
    ca-certificates tzdata
)
test_packages=(
    librapidcheck-dev libxlsxwriter-dev xvfb xauth
    curl mariadb-client-core mariadb-server-core openssh-client openssl poppler-utils postgresql rclone
    redis-server sqlite3 unzip zip
)
package_packages=(dpkg-dev file)
windows_packages=(bison dpkg-dev flex g++-mingw-w64-x86-64-posix icoutils libz-mingw-w64-dev make nsis perl tcl)
# Each needs only those before it.
windows_libraries=(
    openssl icu sqlite3 postgresql-17 mariadb qt6-base qcustomplot qtkeychain
    libzstd xxhash simdjson libarchive freexl libssh2 curl hiredis librdkafka
)
platform_packages=(debootstrap wine wine64)
lint_packages=(clang-format clang-tidy-22 g++-mingw-w64-x86-64-posix shellcheck)
fuzz_packages=(clang-22 libclang-rt-22-dev)
qt_source_packages=(dpkg-dev libb2-dev libdouble-conversion-dev libglib2.0-dev libpcre2-dev zlib1g-dev)

install_missing() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. Debian calls what is needed: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

build() {
    cmake --preset "$1"
    cmake --build --preset "$1" --parallel "$(nproc)"
}

# Qt warns about any locale that is not UTF-8, and a bare system sets none.
[[ $(locale charmap 2>/dev/null) == UTF-8 ]] || export LC_ALL=C.UTF-8

case ${1:-} in
run)
    install_missing "${build_packages[@]}"
    build release
    exec build/release/bin/fenhao --demo
    ;;
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build test
    ctest --preset test
    ;;
package)
    install_missing "${build_packages[@]}" "${package_packages[@]}"
    build release
    (cd build/release && cpack)
    ;;
package-windows)
    install_missing "${build_packages[@]}" "${windows_packages[@]}"
    installer/windows/libraries.sh "${windows_libraries[@]}"
    build windows
    ;;
install-platforms)
    install_missing "${platform_packages[@]}" "${test_packages[@]}"
    ;;
install-linters)
    install_missing "${lint_packages[@]}"
    ;;
install-fuzzer)
    install_missing "${fuzz_packages[@]}"
    ;;
install-qt-builder)
    install_missing "${qt_source_packages[@]}"
    ;;
*)
    cat >&2 <<'USAGE'
Usage: installer/quickstart.sh COMMAND

  run                 Install what is missing, build, and open the demo.
                      With no display, run it for ten seconds and print the summary.
  test                Install what is missing, build, and run the tests.
  package             Install what is missing, build, and make a Debian package in build/release/.
  package-windows     Install what is missing, build for Windows, and make its installer in build/.
  install-platforms   Install what it takes to test under Wine and in a clean Debian 13.
  install-linters     Install what .ci/lint needs.
  install-fuzzer      Install what fuzzing needs.
  install-qt-builder  Install what it takes to build Qt Core for ThreadSanitizer.
USAGE
    exit 2
    ;;
esac
