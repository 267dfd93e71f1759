quadrille_library(base HEADERS standard
    SOURCES point_notation.cpp strings.cpp text.cpp)
