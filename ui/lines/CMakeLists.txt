quadrille_library(ui_lines MOC HEADERS widgets
    SOURCES diagram.cpp lines_scene.cpp portraits.cpp position_editor.cpp stone_art.cpp
        stone_board.cpp training/board_page.cpp training/exercise_page.cpp
        training/lesson_course.cpp training/mistake_course.cpp training/puzzle_course.cpp
        training/training.cpp
    USES quadrille_ui_pages quadrille_training)
