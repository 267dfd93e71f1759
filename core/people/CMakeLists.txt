quadrille_library(people MOC HEADERS core
    SOURCES notebook.cpp profile.cpp profiles.cpp
    USES quadrille_arena Qt6::Core)
