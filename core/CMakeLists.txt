foreach(folder base lines play ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
