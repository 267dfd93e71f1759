quadrille_library(morpion HEADERS standard
    SOURCES coach.cpp game.cpp players.cpp solver.cpp variants.cpp
    USES quadrille_lines)
