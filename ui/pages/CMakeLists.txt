quadrille_library(ui_pages MOC HEADERS widgets
    SOURCES faces.cpp game_scene.cpp local_play_page.cpp move_list.cpp opponents.cpp page.cpp
        play_page.cpp player_card.cpp prompts.cpp record_page.cpp remarks.cpp watch_controls.cpp
    USES quadrille_statistics quadrille_ui_board quadrille_ui_sound quadrille_ui_widgets)
