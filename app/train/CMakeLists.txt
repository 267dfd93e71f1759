quadrille_library(train
    SOURCES puzzle_mining.cpp lines/examples.cpp lines/fit.cpp lines/game_log.cpp lines/model.cpp
            lines/self_play.cpp naval/aim_training.cpp naval/hiding_training.cpp
            naval/shot_credit.cpp
    USES quadrille_morpion quadrille_naval quadrille_pente)
# Its files are written in the terms of different games.
set_target_properties(quadrille_train PROPERTIES UNITY_BUILD OFF)
if(NOT MSVC)
    # Lets sums be vectorised. The trainer, unlike the engine, need not agree across machines.
    target_compile_options(quadrille_train PRIVATE
        -fno-math-errno -fassociative-math -fno-signed-zeros -fno-trapping-math)
endif()

add_executable(quadrille-train main.cpp)
target_link_libraries(quadrille-train PRIVATE quadrille_train quadrille_storage)
quadrille_program(quadrille-train "Quadrille's trainer")
