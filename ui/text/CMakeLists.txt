quadrille_library(ui_text HEADERS core
    SOURCES language.cpp wording.cpp
    USES quadrille_storage)

qt_add_translation(catalogues
    ${PROJECT_SOURCE_DIR}/translations/quadrille_en.ts
    ${PROJECT_SOURCE_DIR}/translations/quadrille_fr.ts
    OPTIONS -silent)

# Qt's own French goes inside too, so that its dialogs are translated wherever the program is copied.
get_target_property(qmake Qt6::qmake LOCATION)
execute_process(COMMAND ${qmake} -query QT_INSTALL_TRANSLATIONS
    OUTPUT_VARIABLE qtTranslations OUTPUT_STRIP_TRAILING_WHITESPACE)
if(EXISTS ${qtTranslations}/qtbase_fr.qm)
    configure_file(${qtTranslations}/qtbase_fr.qm qtbase_fr.qm COPYONLY)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/qtbase_fr.qm)
else()
    message(WARNING "Qt's translations are not installed, so its own dialogs will stay in English.")
endif()
qt_add_resources(quadrille_ui_text translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
