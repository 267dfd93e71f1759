foreach(folder base play ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
