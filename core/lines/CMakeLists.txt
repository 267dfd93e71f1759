quadrille_library(lines HEADERS standard
    SOURCES coach/hint.cpp coach/review.cpp coach/threats.cpp engine/alpha_beta.cpp engine/board.cpp
        engine/evaluator.cpp engine/line_shapes.cpp engine/network.cpp engine/openings.cpp
        engine/search.cpp engine/solver.cpp engine/vcf.cpp learner.cpp move_effects.cpp
        opening.cpp
        records/pgn_writer.cpp records/replay.cpp records/sgf_writer.cpp records/stones.cpp
        rules.cpp searchers.cpp set_up.cpp
    USES quadrille_formats)
quadrille_embed(quadrille_lines captureNetwork networks/pente.bin)
quadrille_embed(quadrille_lines plainNetwork networks/five.bin)
