foreach(folder base lines play net ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
