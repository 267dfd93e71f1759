quadrille_library(net MOC
    SOURCES courier.cpp invitation.cpp network.cpp remote_clock.cpp remote_table.cpp saved_table.cpp
        sealing.cpp session.cpp
        local/connection.cpp local/dialer.cpp local/discovery.cpp local/door.cpp local/endpoint.cpp
        local/introduction.cpp local/listener.cpp local/visit.cpp
        protocol/channel.cpp protocol/crypto.cpp protocol/event.cpp protocol/event_log.cpp
        protocol/game_setup.cpp protocol/link.cpp protocol/plain_text.cpp
        relay/nostr_event.cpp relay/relay.cpp relay/relay_address.cpp relay/relay_client.cpp
        relay/web_socket.cpp
        ../migrations/old_network_table.cpp
    USES quadrille_storage Qt6::Network)

# None of these has a CMake package on every system.
set(libraries sodium secp256k1 wslay)
set(headers sodium.h secp256k1_schnorrsig.h wslay/wslay.h)
foreach(library header IN ZIP_LISTS libraries headers)
    find_path(${library}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${library}_LIBRARY NAMES ${library} lib${library} REQUIRED)
    target_include_directories(quadrille_net SYSTEM PRIVATE ${${library}_INCLUDE_DIR})
    target_link_libraries(quadrille_net PRIVATE ${${library}_LIBRARY})
endforeach()
if(WIN32)
    # wslay takes its byte order from there.
    target_link_libraries(quadrille_net PRIVATE ws2_32)
endif()
