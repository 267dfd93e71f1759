quadrille_library(morpion_solitaire HEADERS standard
    SOURCES attempt.cpp notation.cpp search.cpp sheet.cpp
    USES quadrille_base)
