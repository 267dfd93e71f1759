quadrille_library(ui_common MOC HEADERS widgets
    SOURCES accessible_board.cpp announcer.cpp board_widget.cpp flat_style.cpp game_page.cpp
            game_scene.cpp graph.cpp move_list.cpp note_art.cpp nudge.cpp option_field.cpp page.cpp
            painting.cpp player_card.cpp prompt_bar.cpp replay_page.cpp review_page.cpp
            setup_form.cpp speaker.cpp table_page.cpp theme.cpp watch_controls.cpp widgets.cpp
            wording.cpp
    USES quadrille_play Qt6::Widgets)

file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/quadrille)
target_compile_definitions(quadrille_ui_common PRIVATE QUADRILLE_HELPER_FOLDER="${helpers}")
