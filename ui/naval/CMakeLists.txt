quadrille_library(ui_naval MOC HEADERS widgets
    SOURCES chart_art.cpp fleet_draft.cpp help_art.cpp module.cpp naval_scene.cpp sea_board.cpp
            sea_words.cpp ship_art.cpp
    USES quadrille_ui_pages quadrille_naval)
