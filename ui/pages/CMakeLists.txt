quadrille_library(ui_pages MOC HEADERS widgets
    SOURCES game_scene.cpp move_list.cpp opponents.cpp page.cpp play_page.cpp play_page_prompt.cpp
            player_card.cpp record_page.cpp watch_controls.cpp
    USES quadrille_storage quadrille_ui_board quadrille_ui_sound quadrille_ui_widgets)
