quadrille_library(game HEADERS standard
    SOURCES game_kind.cpp game_tree.cpp ladder.cpp match.cpp merge.cpp options.cpp record.cpp
        record_editor.cpp repertoire.cpp review.cpp review_summary.cpp scorekeeper.cpp
        time_control.cpp
    USES quadrille_base)
