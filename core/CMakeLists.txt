foreach(folder base sound game arena formats lines play storage statistics import net ${QUADRILLE_GAMES})
    add_subdirectory(${folder})
endforeach()
