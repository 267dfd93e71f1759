list(TRANSFORM QUADRILLE_GAMES PREPEND quadrille_ui_ OUTPUT_VARIABLE games)
quadrille_library(desktop MOC HEADERS widgets
    SOURCES games.cpp launch.cpp main_window.cpp menu_entry.cpp menus.cpp single_instance.cpp
        termination.cpp workspace.cpp
        model/app_model.cpp model/level_adviser.cpp model/medal_case.cpp model/people.cpp
        model/preferences.cpp model/seating.cpp
        presenters/analysis_navigator.cpp presenters/challenges.cpp presenters/dialogs.cpp
        presenters/game_opener.cpp presenters/help_gate.cpp presenters/import_export.cpp
        presenters/network_presenter.cpp presenters/offers.cpp presenters/overlay_switch.cpp
        presenters/people_presenter.cpp presenters/presenters.cpp presenters/quick_settings.cpp
        presenters/table_switcher.cpp
        tabs/game_tab.cpp tabs/game_tabs.cpp tabs/page_stack.cpp
    USES quadrille_ui_analysis quadrille_ui_dialogs quadrille_ui_network quadrille_ui_people ${games})
target_compile_definitions(quadrille_desktop PRIVATE QUADRILLE_VERSION="${PROJECT_VERSION}")

add_executable(quadrille main.cpp)
target_link_libraries(quadrille PRIVATE quadrille_desktop)
quadrille_program(quadrille Quadrille)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
qt_add_resources(quadrille icons PREFIX /icons BASE ${icons}
    FILES ${icons}/16.png ${icons}/32.png ${icons}/48.png ${icons}/128.png)
if(APPLE)
    target_sources(quadrille PRIVATE ${icons}/quadrille.icns)
    set_source_files_properties(${icons}/quadrille.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
endif()
set_target_properties(quadrille PROPERTIES
    WIN32_EXECUTABLE ON
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/macos/Info.plist.in
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
