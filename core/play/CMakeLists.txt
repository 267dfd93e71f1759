quadrille_library(play MOC HEADERS core
    SOURCES adviser.cpp files.cpp game_store.cpp game_summary.cpp game_table.cpp habit_book.cpp
            history.cpp inbox.cpp notebook.cpp settings.cpp statistics.cpp
    USES quadrille_base Qt6::Core)
