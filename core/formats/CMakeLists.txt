quadrille_library(formats HEADERS standard
    SOURCES foreign/forum_reader.cpp foreign/notation.cpp foreign/pgn_line.cpp foreign/pgn_reader.cpp
        foreign/psq_reader.cpp foreign/sgf_reader.cpp foreign/transcript.cpp foreign/variant_chooser.cpp
        game_finder.cpp move_words.cpp record_header.cpp record_reader.cpp record_writer.cpp tree_text.cpp
    USES quadrille_game)
