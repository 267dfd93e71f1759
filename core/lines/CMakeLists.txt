quadrille_library(lines HEADERS standard
    SOURCES coach/analysis.cpp coach/hint.cpp coach/move_values.cpp coach/opening_advice.cpp
        coach/opening_review.cpp coach/proof.cpp coach/review.cpp coach/threats.cpp
        coach/variations.cpp
        engine/alpha_beta.cpp engine/board.cpp engine/evaluator.cpp engine/fouls.cpp
        engine/iterative_deepening.cpp engine/line_patterns.cpp engine/line_shapes.cpp
        engine/network.cpp engine/openings.cpp engine/search.cpp engine/search_parameters.cpp
        engine/shape_map.cpp engine/solver.cpp engine/vcf.cpp
        gomocup/board_command.cpp gomocup/client.cpp gomocup/commands.cpp gomocup/limits.cpp
        gomocup/server.cpp
        levels/attention.cpp levels/book.cpp levels/humanlike.cpp levels/master.cpp
        levels/opening_play.cpp levels/standard_levels.cpp levels/taraguchi_play.cpp
        records/foreign_set_up.cpp records/pgn_writer.cpp records/psq_writer.cpp
        records/replay.cpp records/sgf_writer.cpp records/stones.cpp
        records/taraguchi_tags.cpp
        training/position_text.cpp training/problem.cpp training/themes.cpp
        move_effects.cpp move_list.cpp opening.cpp position_key.cpp renju.cpp rules.cpp set_up.cpp
        symmetries.cpp taraguchi.cpp renju_openings.cpp
    USES quadrille_exercises quadrille_formats)
target_compile_definitions(quadrille_lines PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")
foreach(rules five gomoku renju pente keryo)
    quadrille_embed(quadrille_lines ${rules}Network networks/${rules}.bin)
endforeach()
foreach(rules five pente)
    quadrille_embed(quadrille_lines ${rules}Book books/${rules}.txt)
endforeach()
