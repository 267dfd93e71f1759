quadrille_library(storage MOC HEADERS core
    SOURCES files.cpp game_store.cpp inbox.cpp progress_store.cpp settings.cpp write_queue.cpp
    USES quadrille_formats quadrille_play)
