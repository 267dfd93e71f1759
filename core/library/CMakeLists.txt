find_package(ZLIB REQUIRED)

quadrille_library(library MOC HEADERS core
    SOURCES analysis_file.cpp analysis_list.cpp catalogue.cpp departures.cpp explorer.cpp
        game_file.cpp game_summary.cpp identity.cpp
        importing.cpp index_entry.cpp index_segment.cpp library.cpp library_service.cpp
        own_games.cpp salvage.cpp ../migrations/old_analyses.cpp ../migrations/old_library.cpp
    USES quadrille_import quadrille_storage Qt6::Sql ZLIB::ZLIB)
