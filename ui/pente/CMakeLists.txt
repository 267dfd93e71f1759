quadrille_library(ui_pente MOC HEADERS widgets
    SOURCES module.cpp pente_board.cpp pente_scene.cpp stone_art.cpp
    USES quadrille_ui_common quadrille_pente)
