foreach(folder theme text sound widgets board pages analysis dialogs people network lines ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
