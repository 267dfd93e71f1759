quadrille_library(naval
    SOURCES chart.cpp classic_shooters.cpp fleet.cpp game.cpp notation.cpp random_fleet.cpp rules.cpp
    USES quadrille_base)
