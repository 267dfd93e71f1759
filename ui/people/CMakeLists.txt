quadrille_library(ui_people MOC HEADERS widgets
    SOURCES people_dialog.cpp person_dialog.cpp
    USES quadrille_ui_pages)
