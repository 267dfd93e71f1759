quadrille_library(ultimate HEADERS standard
    SOURCES engine/evaluator.cpp engine/network.cpp engine/search.cpp
        client.cpp coach.cpp game.cpp levels.cpp puzzles.cpp review.cpp rules.cpp server.cpp
    USES quadrille_lines)
quadrille_embed(quadrille_ultimate ultimateNetwork networks/ultimate.bin)
quadrille_embed(quadrille_ultimate ultimatePuzzles puzzles/ultimate.txt)
quadrille_embed(quadrille_ultimate ultimateRatings ratings/ultimate.txt)
