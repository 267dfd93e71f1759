quadrille_library(net MOC
    SOURCES channel.cpp discovery.cpp duel.cpp endpoint.cpp message.cpp sealing.cpp session.cpp
            session_guest.cpp session_host.cpp
    USES quadrille_play Qt6::Network)
