# Builds for 64-bit Windows on Debian, against what libraries.sh has built.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# The compilers with the other thread model have no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

cmake_path(SET FENHAO_WINDOWS_LIBRARIES NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/windows-libraries/installed")
set(CMAKE_FIND_ROOT_PATH "${FENHAO_WINDOWS_LIBRARIES}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${FENHAO_WINDOWS_LIBRARIES}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig")

# Debian's own Qt, which is of the same version, lends moc, rcc and lrelease.
set(QT_HOST_PATH /usr CACHE PATH "")
execute_process(COMMAND qtpaths6 --query QT_INSTALL_LIBS OUTPUT_VARIABLE host_libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
set(QT_HOST_PATH_CMAKE_DIR "${host_libraries}/cmake" CACHE PATH "")
