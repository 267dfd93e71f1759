list(TRANSFORM QUADRILLE_GAMES PREPEND quadrille_ui_ OUTPUT_VARIABLE games)
quadrille_library(desktop MOC HEADERS widgets
    SOURCES appearance.cpp exchange.cpp game_chooser.cpp game_tab.cpp games.cpp general_form.cpp
            help_dialog.cpp language.cpp launch.cpp main_window.cpp menus.cpp notice_bar.cpp
            settings_dialog.cpp suite.cpp
            network/host_dialog.cpp network/join_dialog.cpp network/table_talk.cpp
            statistics/history_model.cpp statistics/results_view.cpp statistics/statistics_dialog.cpp
    USES quadrille_net ${games})
target_compile_definitions(quadrille_desktop PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")

if(UNIX AND NOT APPLE)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
endif()
if(TARGET Qt6::DBus)
    target_sources(quadrille_desktop PRIVATE desktop_portal.cpp)
    target_link_libraries(quadrille_desktop PRIVATE Qt6::DBus)
    target_compile_definitions(quadrille_desktop PRIVATE QUADRILLE_HAS_DBUS)
endif()

qt_add_translation(catalogues
    ${PROJECT_SOURCE_DIR}/translations/quadrille_en.ts
    ${PROJECT_SOURCE_DIR}/translations/quadrille_fr.ts
    OPTIONS -silent)

# Qt's own French goes inside too, so that its dialogs are translated wherever the program is copied.
get_target_property(qmake Qt6::qmake IMPORTED_LOCATION)
execute_process(COMMAND ${qmake} -query QT_INSTALL_TRANSLATIONS
    OUTPUT_VARIABLE qtTranslations OUTPUT_STRIP_TRAILING_WHITESPACE)
if(EXISTS ${qtTranslations}/qtbase_fr.qm)
    configure_file(${qtTranslations}/qtbase_fr.qm qtbase_fr.qm COPYONLY)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/qtbase_fr.qm)
else()
    message(WARNING "Qt's translations are not installed, so its own dialogs will stay in English.")
endif()
qt_add_resources(quadrille_desktop translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

add_executable(quadrille main.cpp)
target_link_libraries(quadrille PRIVATE quadrille_desktop)
quadrille_program(quadrille)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(quadrille icons PREFIX /icons BASE ${icons}
    FILES ${icons}/16.png ${icons}/32.png ${icons}/48.png ${icons}/128.png)
if(WIN32)
    target_sources(quadrille PRIVATE ${icons}/quadrille.rc)
elseif(APPLE)
    target_sources(quadrille PRIVATE ${icons}/quadrille.icns)
    set_source_files_properties(${icons}/quadrille.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
endif()
set_target_properties(quadrille PROPERTIES
    WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_ICON_FILE quadrille.icns
    MACOSX_BUNDLE_BUNDLE_NAME Quadrille
    MACOSX_BUNDLE_GUI_IDENTIFIER games.quadrille.Quadrille
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION}
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_COPYRIGHT "The Quadrille developers, MIT licence")
