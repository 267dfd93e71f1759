quadrille_library(lines HEADERS standard
    SOURCES coach/hint.cpp coach/review.cpp coach/threats.cpp engine/alpha_beta.cpp engine/board.cpp
        engine/evaluator.cpp engine/fours.cpp engine/line_shapes.cpp engine/network.cpp
        engine/openings.cpp engine/search.cpp engine/solver.cpp learner.cpp opening.cpp
        referee.cpp rules.cpp searchers.cpp set_up.cpp
    USES quadrille_game)
quadrille_embed(quadrille_lines captureNetwork networks/pente.bin)
quadrille_embed(quadrille_lines plainNetwork networks/five.bin)
