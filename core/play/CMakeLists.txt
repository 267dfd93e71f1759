quadrille_library(play MOC HEADERS core
    SOURCES files.cpp game_store.cpp game_table.cpp habit_book.cpp settings.cpp
    USES quadrille_base Qt6::Core)
