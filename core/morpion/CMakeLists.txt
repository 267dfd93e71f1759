quadrille_library(morpion SOURCES game.cpp players.cpp rules.cpp USES quadrille_base)
