find_package(Iconv REQUIRED)

quadrille_library(storage MOC HEADERS core
    SOURCES charset.cpp data_folder.cpp declared_charsets.cpp files.cpp habit_store.cpp
        json_merge.cpp period.cpp progress_store.cpp saved_games.cpp settings.cpp write_queue.cpp
    USES quadrille_formats quadrille_play)
target_link_libraries(quadrille_storage PRIVATE Iconv::Iconv)
