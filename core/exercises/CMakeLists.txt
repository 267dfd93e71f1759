quadrille_library(exercises HEADERS standard
    SOURCES drill.cpp lesson.cpp puzzle.cpp
    USES quadrille_game)
