quadrille_library(ui_lines MOC HEADERS widgets
    SOURCES diagram.cpp lines_scene.cpp portraits.cpp stone_art.cpp stone_board.cpp
    USES quadrille_ui_pages quadrille_lines)
