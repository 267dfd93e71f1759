quadrille_library(training HEADERS core
    SOURCES mistake_deck.cpp puzzle_progress.cpp
    USES quadrille_lines quadrille_statistics)
