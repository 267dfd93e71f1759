quadrille_library(formats HEADERS standard
    SOURCES move_words.cpp record_reader.cpp record_writer.cpp
    USES quadrille_game)
