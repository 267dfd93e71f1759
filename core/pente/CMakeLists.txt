quadrille_library(pente HEADERS standard
    SOURCES coach.cpp exercises.cpp game.cpp lessons.cpp magazine.cpp pattern_table.cpp
        records/pgn_line.cpp records/pgn_reader.cpp records/pgn_writer.cpp
        records/sgf_reader.cpp records/transcript.cpp variants.cpp
    USES quadrille_arena quadrille_formats quadrille_lines)
quadrille_embed(quadrille_pente magazinePatterns pente/magazine-patterns.txt)
quadrille_embed(quadrille_pente pentePuzzles pente/puzzles.txt)
