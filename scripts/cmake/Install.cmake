# What "cmake --install" and "cpack -G DEB" deliver.

install(TARGETS quadrille quadrille-cli BUNDLE DESTINATION .)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quadrille)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quadrille)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/quadrille RENAME copyright)

if(UNIX AND NOT APPLE)
    set(id games.quadrille.Quadrille)
    set(share ${CMAKE_INSTALL_DATADIR})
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
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_PACKAGE_NAME quadrille)
set(CPACK_PACKAGE_CONTACT "The Quadrille developers")
set(CPACK_PACKAGE_DESCRIPTION "Three games of squared paper in one window, in French or English,
against the computer or a friend.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, qt6-wayland, shared-mime-info")
include(CPack)
