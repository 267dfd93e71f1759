quadrille_library(exercises HEADERS standard
    SOURCES lesson.cpp puzzle.cpp
    USES quadrille_game)
