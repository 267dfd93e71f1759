quadrille_library(training HEADERS core
    SOURCES mistake_deck.cpp puzzle_progress.cpp repertoire_deck.cpp
    USES quadrille_lines quadrille_statistics)
