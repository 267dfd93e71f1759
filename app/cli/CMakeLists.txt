list(TRANSFORM QUADRILLE_GAMES PREPEND quadrille_ OUTPUT_VARIABLE games)
quadrille_library(cli HEADERS core
    SOURCES arena.cpp bench.cpp bimaru.cpp command_line.cpp engine_contender.cpp games.cpp
            gomocup_engine.cpp library.cpp move_lists.cpp
            naval_engine.cpp pente_bench.cpp positions.cpp progress.cpp records.cpp solitaire.cpp
    USES quadrille_arena quadrille_library quadrille_play ${games})
target_compile_definitions(quadrille_cli PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")

add_executable(quadrille-cli main.cpp)
target_link_libraries(quadrille-cli PRIVATE quadrille_cli)
quadrille_program(quadrille-cli "Quadrille's command line")
