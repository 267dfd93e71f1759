find_package(ZLIB REQUIRED)

quadrille_library(import HEADERS core
    SOURCES gzip.cpp record_import.cpp rif_reader.cpp zip.cpp
    USES quadrille_storage)
target_link_libraries(quadrille_import PRIVATE ZLIB::ZLIB)

# Debian's CMake package for libzip demands its tools too, so the library is looked for directly.
find_path(LIBZIP_INCLUDE_DIR zip.h)
find_library(LIBZIP_LIBRARY zip)
if(LIBZIP_INCLUDE_DIR AND LIBZIP_LIBRARY)
    target_include_directories(quadrille_import SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
    target_link_libraries(quadrille_import PRIVATE ${LIBZIP_LIBRARY})
    target_compile_definitions(quadrille_import PRIVATE QUADRILLE_HAS_LIBZIP)
else()
    message(WARNING "libzip is not installed, so a zip of games will not open.")
endif()
