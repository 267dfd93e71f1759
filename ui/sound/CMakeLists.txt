quadrille_library(ui_sound MOC HEADERS core
    SOURCES sound_player.cpp
    USES quadrille_sound Qt6::Core)

file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/quadrille)
target_compile_definitions(quadrille_ui_sound PRIVATE QUADRILLE_HELPER_FOLDER="${helpers}")
