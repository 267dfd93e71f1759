quadrille_library(ui_pente MOC HEADERS widgets
    SOURCES module.cpp pente_scene.cpp teach/board_page.cpp teach/pattern_editor.cpp
        teach/teach_page.cpp
    USES quadrille_ui_lines quadrille_pente)
