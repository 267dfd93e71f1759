quadrille_library(pente HEADERS standard
    SOURCES exercises.cpp game.cpp learner.cpp lessons.cpp magazine.cpp pattern_table.cpp rules.cpp
            searchers.cpp coach/hint.cpp coach/review.cpp coach/threats.cpp
            engine/alpha_beta.cpp engine/board.cpp engine/evaluator.cpp engine/fours.cpp
            engine/line_shapes.cpp engine/network.cpp engine/openings.cpp engine/search.cpp
            engine/solver.cpp
    USES quadrille_base)
quadrille_embed(quadrille_pente magazinePatterns pente/magazine-patterns.txt)
quadrille_embed(quadrille_pente pentePuzzles pente/puzzles.txt)
quadrille_embed(quadrille_pente penteNetwork pente/network.bin)
