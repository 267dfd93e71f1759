quadrille_library(statistics MOC HEADERS core
    SOURCES history.cpp level_matching.cpp medals.cpp ratings.cpp statistics.cpp
    USES quadrille_arena quadrille_library)
