quadrille_library(ui_network MOC HEADERS widgets
    SOURCES chat_panel.cpp host_dialog.cpp join_dialog.cpp remote_play_page.cpp
    USES quadrille_net quadrille_ui_pages)
