quadrille_library(morpion HEADERS standard SOURCES game.cpp players.cpp rules.cpp USES quadrille_base)
