find_package(Iconv REQUIRED)

quadrille_library(storage MOC HEADERS core
    SOURCES charset.cpp data_folder.cpp declared_charsets.cpp files.cpp game_store.cpp
        habit_store.cpp json_merge.cpp period.cpp saved_games.cpp settings.cpp write_queue.cpp
        ../migrations/old_json_files.cpp
    USES quadrille_formats quadrille_people quadrille_play)
target_link_libraries(quadrille_storage PRIVATE Iconv::Iconv)
