quadrille_library(morpion HEADERS standard
    SOURCES coach.cpp game.cpp players.cpp rules.cpp solver.cpp
    USES quadrille_base)
