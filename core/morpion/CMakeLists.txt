add_subdirectory(solitaire)
add_subdirectory(ultimate)

quadrille_library(morpion HEADERS standard
    SOURCES coach.cpp game.cpp lessons.cpp levels.cpp players.cpp solver.cpp variants.cpp
    USES quadrille_lines quadrille_morpion_solitaire quadrille_ultimate)
quadrille_embed(quadrille_morpion morpionRatings ratings/morpion.txt)
quadrille_embed(quadrille_morpion fiveRatings ratings/five.txt)
quadrille_embed(quadrille_morpion fivePuzzles puzzles/five.txt)
