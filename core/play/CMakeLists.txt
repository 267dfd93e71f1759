quadrille_library(play MOC HEADERS core
    SOURCES game_table.cpp habit_book.cpp live_coach.cpp mailbox.cpp task_queue.cpp
    USES quadrille_game Qt6::Core)
