# What "cmake --install" delivers, and CPack: a Debian package, or a disk image for macOS.

install(TARGETS quadrille BUNDLE DESTINATION .)

set(CPACK_PACKAGE_NAME quadrille)
set(CPACK_PACKAGE_DESCRIPTION "Three games of squared paper in one window, in French or English,
against the computer or a friend.")
set(CPACK_STRIP_FILES ON)

if(APPLE)
    # Inside the bundle, the command line finds the Qt that is deployed there.
    install(TARGETS quadrille-cli DESTINATION quadrille.app/Contents/MacOS)
    install(FILES LICENSE DESTINATION quadrille.app/Contents/Resources)
    get_target_property(macdeployqt Qt6::macdeployqt LOCATION)
    install(CODE "
        set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/quadrille.app\")
        file(GLOB programs \"\${bundle}/Contents/MacOS/quadrille-*\")
        list(TRANSFORM programs PREPEND -executable=)
        execute_process(COMMAND \"${macdeployqt}\" \"\${bundle}\" \${programs} -codesign=-
            COMMAND_ERROR_IS_FATAL ANY)")
    set(CPACK_STRIP_FILES OFF)
    set(CPACK_PACKAGE_FILE_NAME quadrille-${PROJECT_VERSION}-macos)
else()
    set(share ${CMAKE_INSTALL_DATADIR})
    install(TARGETS quadrille-cli pbrain-quadrille)
    install(FILES README.md DESTINATION ${share}/doc/quadrille)
    install(DIRECTORY docs DESTINATION ${share}/doc/quadrille)
    install(FILES LICENSE DESTINATION ${share}/doc/quadrille RENAME copyright)
endif()

if(UNIX AND NOT APPLE)
    set(id games.quadrille.Quadrille)
    install(FILES resources/desktop/${id}.desktop DESTINATION ${share}/applications)
    install(FILES resources/desktop/${id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES resources/desktop/${id}.xml DESTINATION ${share}/mime/packages)
    install(FILES resources/icons/quadrille.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
    foreach(size 16 32 48 64 128 256)
        install(FILES resources/icons/${size}.png
            DESTINATION ${share}/icons/hicolor/${size}x${size}/apps RENAME ${id}.png)
    endforeach()
    install(FILES resources/desktop/quadrille.6 resources/desktop/quadrille-cli.6
        resources/desktop/pbrain-quadrille.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

    # Debian demands an address. The project has none, and ".invalid" is reserved for saying so.
    set(CPACK_PACKAGE_CONTACT "The Quadrille developers <no-address@quadrille.invalid>"
        CACHE STRING "The maintainer of the Debian package")
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    # The section "games" would move the programs to /usr/games, where scripts do not look.
    set(CPACK_DEBIAN_PACKAGE_SECTION misc)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Qt loads these at run time, so no scan of the programs finds them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-dejavu-core, hicolor-icon-theme")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, qt6-wayland, shared-mime-info")
endif()

include(CPack)
