quadrille_library(game HEADERS standard
    SOURCES game_kind.cpp game_tree.cpp ladder.cpp match.cpp options.cpp record.cpp review.cpp
        time_control.cpp
    USES quadrille_base)
