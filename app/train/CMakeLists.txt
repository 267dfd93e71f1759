quadrille_library(train
    SOURCES levels/human_comparison.cpp levels/round_robin.cpp
        lines/audits.cpp lines/book_builder.cpp lines/commands.cpp lines/examples.cpp
        lines/game_log.cpp
        lines/player.cpp lines/self_play.cpp lines/tuning.cpp naval/aim_training.cpp
        naval/hiding_training.cpp naval/shot_credit.cpp puzzles/grading.cpp puzzles/mining.cpp
        ultimate/commands.cpp ultimate/self_play.cpp
    USES quadrille_morpion quadrille_naval quadrille_pente quadrille_storage)
# Its files are written in the terms of different games.
set_target_properties(quadrille_train PROPERTIES UNITY_BUILD OFF)

add_executable(quadrille-train main.cpp)
target_link_libraries(quadrille-train PRIVATE quadrille_train)
quadrille_program(quadrille-train "Quadrille's trainer")
