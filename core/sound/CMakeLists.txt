quadrille_library(sound HEADERS standard
    SOURCES sound.cpp synthesis.cpp
    USES quadrille_base)
