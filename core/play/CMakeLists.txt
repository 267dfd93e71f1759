quadrille_library(play MOC HEADERS core
    SOURCES adviser.cpp files.cpp finding.cpp game_store.cpp game_summary.cpp game_table.cpp
            habit_book.cpp history.cpp inbox.cpp mailbox.cpp notebook.cpp settings.cpp
            statistics.cpp task_queue.cpp write_queue.cpp zip.cpp
    USES quadrille_base Qt6::Core)

# Debian's CMake package for libzip demands its tools too, so the library is looked for directly.
find_path(LIBZIP_INCLUDE_DIR zip.h)
find_library(LIBZIP_LIBRARY zip)
if(LIBZIP_INCLUDE_DIR AND LIBZIP_LIBRARY)
    target_include_directories(quadrille_play SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
    target_link_libraries(quadrille_play PRIVATE ${LIBZIP_LIBRARY})
    target_compile_definitions(quadrille_play PRIVATE QUADRILLE_HAS_LIBZIP)
else()
    message(WARNING "libzip is not installed, so a zip of games will not open.")
endif()
