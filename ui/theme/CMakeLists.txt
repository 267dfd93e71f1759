quadrille_library(ui_theme MOC HEADERS widgets
    SOURCES appearance.cpp control_art.cpp flat_style.cpp painting.cpp style_variant.cpp theme.cpp
    USES quadrille_base Qt6::Widgets)

if(UNIX AND NOT APPLE)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
endif()
if(TARGET Qt6::DBus)
    target_sources(quadrille_ui_theme PRIVATE desktop_portal.cpp)
    target_link_libraries(quadrille_ui_theme PRIVATE Qt6::DBus)
    target_compile_definitions(quadrille_ui_theme PRIVATE QUADRILLE_HAS_DBUS)
endif()
