quadrille_library(formats HEADERS standard
    SOURCES move_words.cpp record_header.cpp record_reader.cpp record_writer.cpp tree_text.cpp
    USES quadrille_game)
