foreach(folder theme text sound widgets board pages analysis dialogs network lines ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
