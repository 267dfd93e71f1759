quadrille_library(statistics MOC HEADERS core
    SOURCES game_summary.cpp history.cpp statistics.cpp
    USES quadrille_arena quadrille_storage)
