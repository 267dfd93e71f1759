quadrille_library(morpion HEADERS standard
    SOURCES coach.cpp game.cpp lessons.cpp levels.cpp players.cpp solver.cpp variants.cpp
    USES quadrille_lines)
quadrille_embed(quadrille_morpion morpionRatings ratings/morpion.txt)
quadrille_embed(quadrille_morpion fiveRatings ratings/five.txt)
quadrille_embed(quadrille_morpion fivePuzzles puzzles/five.txt)
