quadrille_library(naval HEADERS standard
    SOURCES admiral/admiral.cpp admiral/habits.cpp admiral/hiding.cpp admiral/policy.cpp
        admiral/salvo.cpp admiral/targets.cpp chart.cpp classic_shooters.cpp coach.cpp
        engine_client.cpp fleet.cpp game.cpp islands.cpp lessons.cpp mission_list.cpp
        missions.cpp
        notation.cpp odds/crowding.cpp odds/layout_walk.cpp odds/odds.cpp odds/placements.cpp
        packing.cpp random_fleet.cpp rules.cpp set_up.cpp
        solitaire/advice.cpp solitaire/clues.cpp solitaire/conflicts.cpp solitaire/deductions.cpp
        solitaire/draft.cpp solitaire/generator.cpp solitaire/puzzle.cpp solitaire/solver.cpp
    USES quadrille_exercises)
quadrille_embed(quadrille_naval admiralPolicy naval/admiral.txt)
quadrille_embed(quadrille_naval navalRatings ratings/naval.txt)
