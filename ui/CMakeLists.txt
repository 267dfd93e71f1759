foreach(folder common ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
