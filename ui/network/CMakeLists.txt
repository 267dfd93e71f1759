quadrille_library(ui_network MOC HEADERS widgets
    SOURCES chat_panel.cpp invitation_dialog.cpp join_dialog.cpp notifier.cpp offer_dialog.cpp
        reaction_art.cpp relays_dialog.cpp remote_play_page.cpp table_words.cpp
    USES quadrille_net quadrille_ui_pages)

if(UNIX AND NOT APPLE)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
endif()
if(TARGET Qt6::DBus)
    target_link_libraries(quadrille_ui_network PRIVATE Qt6::DBus)
    target_compile_definitions(quadrille_ui_network PRIVATE QUADRILLE_HAS_DBUS)
endif()
