quadrille_library(play MOC HEADERS core
    SOURCES background_task.cpp game_controller.cpp live_coach.cpp local_table.cpp paced_player.cpp
        player.cpp stopwatch.cpp table.cpp tables.cpp engines/engine_player.cpp
        engines/engine_process.cpp engines/process_group$<$<BOOL:${WIN32}>:_windows>.cpp
    USES quadrille_game Qt6::Core)
