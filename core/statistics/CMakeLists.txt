quadrille_library(statistics MOC HEADERS core
    SOURCES game_summary.cpp glicko.cpp history.cpp level_matching.cpp ratings.cpp statistics.cpp
    USES quadrille_arena quadrille_storage)
