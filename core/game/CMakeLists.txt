quadrille_library(game HEADERS standard
    SOURCES game_kind.cpp game_tree.cpp options.cpp record.cpp review.cpp
    USES quadrille_base)
