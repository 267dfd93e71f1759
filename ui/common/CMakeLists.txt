quadrille_library(ui_common MOC HEADERS widgets
    SOURCES board_widget.cpp game_page.cpp game_scene.cpp move_list.cpp option_field.cpp painting.cpp
            player_card.cpp prompt_bar.cpp setup_form.cpp theme.cpp watch_controls.cpp wording.cpp
    USES quadrille_play Qt6::Widgets)
