foreach(folder base sound game exercises arena formats lines play people storage import library statistics training net ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
