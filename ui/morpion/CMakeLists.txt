quadrille_library(ui_morpion MOC HEADERS widgets
    SOURCES module.cpp morpion_board.cpp morpion_scene.cpp pen_art.cpp pieces.cpp
    USES quadrille_ui_lines quadrille_morpion)
