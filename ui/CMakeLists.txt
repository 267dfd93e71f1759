foreach(folder theme text sound widgets board pages dialogs network lines ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
