quadrille_library(pente
    SOURCES game.cpp lookahead.cpp magazine.cpp novice.cpp pattern_table.cpp rules.cpp
    USES quadrille_base)
quadrille_embed(quadrille_pente magazinePatterns pente/magazine-patterns.txt)
