quadrille_library(arena HEADERS standard
    SOURCES score.cpp series.cpp
    USES quadrille_game)
