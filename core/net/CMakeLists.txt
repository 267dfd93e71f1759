quadrille_library(net MOC
    SOURCES chat.cpp connection.cpp discovery.cpp endpoint.cpp message.cpp remote_table.cpp
        network_session.cpp network_session_guest.cpp network_session_host.cpp saved_game.cpp
        sealing.cpp
    USES quadrille_storage Qt6::Network)
