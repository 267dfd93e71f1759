quadrille_library(ui_board MOC HEADERS widgets
    SOURCES accessible_board.cpp board_widget.cpp mark_art.cpp
    USES quadrille_ui_widgets)
