quadrille_library(pente HEADERS standard
    SOURCES game.cpp lessons.cpp magazine.cpp pattern_table.cpp
        records.cpp variants.cpp
    USES quadrille_arena quadrille_lines)
quadrille_embed(quadrille_pente magazinePatterns pente/magazine-patterns.txt)
quadrille_embed(quadrille_pente pentePuzzles puzzles/pente.txt)
quadrille_embed(quadrille_pente penteRatings ratings/pente.txt)
