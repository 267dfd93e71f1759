quadrille_library(formats HEADERS standard
    SOURCES foreign/date.cpp foreign/forum_reader.cpp foreign/notation.cpp foreign/opening_rules.cpp
        foreign/pgn_line.cpp foreign/pgn_reader.cpp foreign/playok_reader.cpp foreign/psq_reader.cpp
        foreign/renlib_reader.cpp foreign/sgf_game_info.cpp foreign/sgf_reader.cpp foreign/transcript.cpp
        foreign/variant_chooser.cpp foreign/yixin_reader.cpp game_finder.cpp move_words.cpp
        ../migrations/old_lettering.cpp record_header.cpp record_reader.cpp record_writer.cpp tree_text.cpp
    USES quadrille_game)
