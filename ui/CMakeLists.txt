foreach(folder theme text sound widgets board pages challenges analysis dialogs people network lines ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
