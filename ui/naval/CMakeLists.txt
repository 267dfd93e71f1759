quadrille_library(ui_naval MOC HEADERS widgets
    SOURCES challenges.cpp chart_art.cpp crew.cpp fleet_draft.cpp help_art.cpp island_art.cpp module.cpp
        naval_scene.cpp sea_board.cpp sea_layout.cpp sea_words.cpp ship_art.cpp
        solitaire/fleet_list.cpp solitaire/piece_art.cpp solitaire/solitaire_board.cpp
        solitaire/solitaire_courses.cpp solitaire/solitaire_page.cpp
    USES quadrille_ui_challenges quadrille_naval)
