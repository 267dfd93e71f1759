quadrille_library(naval HEADERS standard
    SOURCES chart.cpp classic_shooters.cpp coach.cpp fleet.cpp game.cpp notation.cpp packing.cpp
            random_fleet.cpp rules.cpp admiral/admiral.cpp admiral/doctrine.cpp admiral/habits.cpp
            admiral/hiding.cpp admiral/targets.cpp odds/berths.cpp odds/crowding.cpp
            odds/layout_walk.cpp odds/odds.cpp
    USES quadrille_game)
quadrille_embed(quadrille_naval admiralDoctrine naval/admiral.txt)
