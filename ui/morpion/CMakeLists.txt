quadrille_library(ui_morpion MOC HEADERS widgets
    SOURCES module.cpp morpion_board.cpp morpion_scene.cpp pen_art.cpp pieces.cpp
        solitaire/score_scale.cpp solitaire/sheet_art.cpp solitaire/sheet_board.cpp
        solitaire/sheet_folder.cpp solitaire/sheet_page.cpp
        ultimate/ultimate_art.cpp ultimate/ultimate_board.cpp ultimate/ultimate_module.cpp
        ultimate/ultimate_scene.cpp
    USES quadrille_ui_lines quadrille_morpion)
