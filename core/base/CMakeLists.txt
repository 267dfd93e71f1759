quadrille_library(base HEADERS standard SOURCES
    game_kind.cpp match.cpp move_words.cpp options.cpp point_notation.cpp record.cpp
    record_reader.cpp review.cpp score.cpp series.cpp strings.cpp text.cpp)
