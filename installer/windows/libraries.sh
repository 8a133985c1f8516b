#!/usr/bin/env bash
# Builds the named libraries for Windows from Debian's sources, in that order, into build/windows-libraries.
# A library is built again only when its recipe here changes.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(realpath -m "$here/../../build/windows-libraries")
prefix=$work/installed
host=x86_64-w64-mingw32
jobs=$(nproc)

with_cmake() {
    cmake -S . -B built -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DBUILD_SHARED_LIBS=ON -DBUILD_TESTING=OFF "$@"
    cmake --build built --parallel "$jobs"
    cmake --install built
}

configure() {
    ./configure --host=$host --prefix="$prefix" CC=$host-gcc-posix CXX=$host-g++-posix CFLAGS=-O2 CXXFLAGS=-O2 "$@"
}

build_openssl() {
    # Its default folders would be ones on C: that any user can make, and plant a configuration in.
    ./Configure mingw64 --prefix="$prefix" --libdir=lib --cross-compile-prefix=$host- CC=gcc-posix \
        no-tests no-apps no-docs no-module no-engine no-autoload-config --openssldir='C:/Program Files/Common Files/SSL'
    make -j"$jobs" build_libs
    make install_dev install_runtime_libs
}

build_icu() {
    # A cross build wants a native one for its tools. Debian has those, so only the native build's settings are made.
    local native=$PWD/native
    mkdir -p "$native/bin"
    (cd "$native" && ../source/configure && make config/icucross.mk config/icucross.inc)
    ln -sf "$(command -v icupkg)" "$(command -v pkgdata)" "$native/bin"
    cd source
    configure --with-cross-build="$native" --disable-{tools,tests,samples,extras,icuio,layoutex} \
        CPPFLAGS="$(echo -DUCONFIG_NO_{BREAK_ITERATION,IDNA,MF2,REGULAR_EXPRESSIONS,TRANSLITERATION})"
    make -j"$jobs"
    make install
}

build_libzstd() {
    cd build/cmake
    with_cmake -DZSTD_BUILD_{PROGRAMS,STATIC,TESTS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
}

build_xxhash() {
    cd cmake_unofficial
    with_cmake -DXXHASH_BUILD_XXHSUM=OFF
}

build_simdjson() {
    with_cmake -DBUILD_SHARED_LIBS=OFF -DSIMDJSON_DEVELOPER_MODE=OFF
}

build_sqlite3() {
    ./configure --disable-{readline,tcl}
    make sqlite3.c
    # The options are those of Debian's own build that change what SQLite does.
    $host-gcc-posix -O2 -shared sqlite3.c -o "$prefix/bin/libsqlite3.dll" -Wl,--out-implib,"$prefix/lib/libsqlite3.dll.a" \
        -DSQLITE_{SECURE_DELETE,USE_URI,LIKE_DOESNT_MATCH_BLOBS,MAX_VARIABLE_NUMBER=250000} \
        -DSQLITE_ENABLE_{COLUMN_METADATA,DBSTAT_VTAB,MATH_FUNCTIONS}
    cp sqlite3.h "$prefix/include"
}

build_libarchive() {
    with_cmake -DENABLE_{TAR,CPIO,CAT,UNZIP,TEST,WERROR,OPENSSL,ZSTD,ICONV}=OFF
}

build_freexl() {
    touch localcharset.h
    echo '#define VERSION "2"' >config.h
    $host-gcc-posix -O2 -shared src/freexl.c -DOMIT_XMLDOC -DDLL_EXPORT -I. -Iheaders -I"$here" -I"$prefix/include" \
        -L"$prefix/lib" -licuuc -o "$prefix/bin/libfreexl.dll" -Wl,--out-implib,"$prefix/lib/libfreexl.dll.a"
    cp headers/freexl.h "$prefix/include"
    printf '%s\n' 'Name: freexl' 'Description: Reads XLS' 'Version: 2' "Libs: -L$prefix/lib -lfreexl" \
        >"$prefix/lib/pkgconfig/freexl.pc"
}

build_libssh2() {
    with_cmake -DCRYPTO_BACKEND=OpenSSL -DBUILD_{EXAMPLES,STATIC_LIBS}=OFF
}

build_curl() {
    with_cmake -DCURL_USE_{OPENSSL,LIBSSH2}=ON -DCURL_{USE_LIBPSL,ZSTD}=OFF -DBUILD_{CURL_EXE,EXAMPLES}=OFF \
        -DBUILD_{LIBCURL,MISC}_DOCS=OFF -DCURL_CA_{BUNDLE,PATH}=none -DENABLE_UNICODE=ON -DCMAKE_UNITY_BUILD=ON \
        -DCURL_DISABLE_{DICT,FILE,FTP,GOPHER,IMAP,LDAP,MQTT,POP3,RTSP,SMB,SMTP,TELNET,TFTP}=ON
}

build_hiredis() {
    with_cmake -DDISABLE_TESTS=ON -DENABLE_NUGET=OFF
}

build_librdkafka() {
    with_cmake -DRDKAFKA_BUILD_{EXAMPLES,TESTS}=OFF -DWITH_{CURL,PLUGINS}=OFF -DENABLE_LZ4_EXT=OFF
}

build_postgresql-17() {
    configure --with-ssl=openssl --without-{readline,zlib,icu} CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib"
    make -j"$jobs" -C src/interfaces/libpq install
    cp src/include/{postgres_ext,pg_config,pg_config_ext}.h "$prefix/include"
}

build_mariadb() {
    cd libmariadb
    with_cmake -DWITH_SSL=OPENSSL -DWITH_EXTERNAL_ZLIB=ON -DWITH_{UNIT_TESTS,CURL}=OFF -DINSTALL_LIBDIR=lib \
        -DCLIENT_PLUGIN_{CACHING_SHA2_PASSWORD,SHA256_PASSWORD,CLIENT_ED25519}=STATIC \
        -DCLIENT_PLUGIN_{AUTH_GSSAPI_CLIENT,DIALOG,MYSQL_CLEAR_PASSWORD,PARSEC,REMOTE_IO,ZSTD}=OFF
    mv "$prefix/lib/libmariadb.dll" "$prefix/bin"
}

build_qt6-base() {
    # MinGW destroys a thread_local after it has freed its memory (GCC bug 83562), which hangs a program as it ends.
    # Qt has three, which seldom hold anything, so they are left undestroyed.
    $host-gcc-posix -c -x c -o undestroyed.obj - <<<'int __cxa_thread_atexit(void) { return 0; }'
    with_cmake -DCMAKE_SHARED_LINKER_FLAGS="$PWD/undestroyed.obj" \
        -DINPUT_opengl=no -DINPUT_openssl=linked -DFEATURE_{icu,system_zlib,system_sqlite,sql_psql,sql_mysql}=ON \
        -DFEATURE_{dbus,tabletevent,pkg_config,sql_odbc,schannel,concurrent,xml,direct2d1_1,zstd}=OFF \
        -DFEATURE_{mdiarea,fontdialog,colordialog,dial,lcdnumber,undoview,gif,jpeg}=OFF
}

build_qtkeychain() {
    sed -i '\|/utf-8|d' qtkeychain/CMakeLists.txt # Only Microsoft's compiler takes this option.
    with_cmake -DBUILD_WITH_QT6=ON -DBUILD_{TRANSLATIONS,TEST_APPLICATION}=OFF
}

build_qcustomplot() {
    with_cmake -DUSE_QT_VERSION=6
}

build_libxlsxwriter() {
    with_cmake -DBUILD_SHARED_LIBS=ON
}

build_rapidcheck() {
    with_cmake -DBUILD_SHARED_LIBS=OFF -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

# Qt has to match this system's, whose tools build it. The rest are Debian 13's, as several of Debian 12's cannot be
# built for Windows.
fetch() {
    local release=trixie
    [[ $1 != qt6-base ]] || release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    local lists=$work/apt/$release
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$lists.d"
        -o "Dir::State::Lists=$lists" -o "Dir::Cache=$lists.cache")
    mkdir -p "$lists/partial" "$lists.d"
    sed -E "s/^Types: .*/Types: deb-src/; /^Suites:/s/ [a-z]+/ $release/g" /etc/apt/sources.list.d/debian.sources \
        >"$lists.d/debian.sources"
    "${apt[@]}" update
    "${apt[@]}" source "$1"
}

# These Debian has ready: headers that suit any system, the compiler's own libraries, and Qt's Chinese.
borrow() {
    local package
    mkdir -p "$prefix"/{bin,include,lib/pkgconfig,licences,share/cmake,translations}
    ln -sfn /usr/include/{boost,nlohmann,tl} "$prefix/include"
    cp -r /usr/share/cmake/{nlohmann_json,tl-expected} "$prefix/share/cmake"
    for package in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        $host-strip -o "$prefix/bin/$package.dll" "$($host-g++-posix -print-file-name="$package.dll")"
    done
    cp "$(qtpaths6 --query QT_INSTALL_TRANSLATIONS)/qtbase_zh_CN.qm" "$prefix/translations"
    for package in /usr/share/doc/{gcc-mingw-w64-base,libboost1.*-dev,libexpected-dev,libz-mingw-w64,mingw-w64-common} \
        /usr/share/doc/{nlohmann-json3-dev,qt6-translations-l10n}; do
        cp "$package/copyright" "$prefix/licences/${package##*/}.txt"
    done
    for package in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-1.1; do
        cp "/usr/share/common-licenses/$package" "$prefix/licences/$package.txt"
    done
}

borrow
for library in "$@"; do
    recipe=$(declare -f "build_$library")
    [[ $recipe != "$(cat "$work/$library.recipe" 2>/dev/null)" ]] || continue
    echo "Building $library for Windows. Its log is $work/$library.log." >&2
    rm -rf "${work:?}/$library"
    mkdir -p "$work/$library"
    cd "$work/$library"
    fetch "$library" >"$work/$library.log"
    cd ./*/
    cp debian/copyright "$prefix/licences/$library.txt"
    ("build_$library") >>"$work/$library.log" 2>&1
    echo "$recipe" >"$work/$library.recipe"
done
