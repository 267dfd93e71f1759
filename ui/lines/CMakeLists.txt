quadrille_library(ui_lines MOC HEADERS widgets
    SOURCES diagram.cpp lines_scene.cpp mistakes.cpp portraits.cpp position_editor.cpp stone_art.cpp
        stone_board.cpp voices.cpp
    USES quadrille_ui_challenges)
