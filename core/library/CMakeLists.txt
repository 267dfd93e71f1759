quadrille_library(library MOC HEADERS core
    SOURCES analysis_file.cpp catalogue.cpp database.cpp explorer.cpp fingerprint.cpp
        game_summary.cpp game_writer.cpp importing.cpp library_service.cpp own_games.cpp
    USES quadrille_import quadrille_storage Qt6::Sql)
