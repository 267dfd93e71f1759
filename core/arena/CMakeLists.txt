quadrille_library(arena HEADERS standard
    SOURCES glicko.cpp score.cpp series.cpp
    USES quadrille_game)
