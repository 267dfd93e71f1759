quadrille_library(ui_text HEADERS core
    SOURCES language.cpp wording.cpp
    USES quadrille_storage)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/quadrille_*.ts)
qt_add_translation(catalogues ${sources} OPTIONS -silent)

# Qt's own catalogues go inside too, so that its dialogs are translated wherever the program is copied.
get_target_property(qmake Qt6::qmake LOCATION)
execute_process(COMMAND ${qmake} -query QT_INSTALL_TRANSLATIONS
    OUTPUT_VARIABLE qtTranslations OUTPUT_STRIP_TRAILING_WHITESPACE)
list(TRANSFORM sources REPLACE [[.*/quadrille_(.*)\.ts]] [[qtbase_\1.qm]] OUTPUT_VARIABLE qtCatalogues)
list(REMOVE_ITEM qtCatalogues qtbase_en.qm)
foreach(name ${qtCatalogues})
    if(EXISTS ${qtTranslations}/${name})
        configure_file(${qtTranslations}/${name} ${name} COPYONLY)
        list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${name})
    else()
        message(WARNING "Qt's ${name} is not installed, so its own dialogs will stay in English.")
    endif()
endforeach()
qt_add_resources(quadrille_ui_text translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
