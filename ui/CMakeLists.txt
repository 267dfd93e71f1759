foreach(folder theme text sound widgets board pages study dialogs network lines ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
