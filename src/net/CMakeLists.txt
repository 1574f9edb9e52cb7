thumbcade_add_library(net
    SOURCES
        address.cpp address.h
        allowance.h
        client.cpp client.h
        connection.cpp connection.h
        hostedserver.cpp hostedserver.h
        protocol.cpp protocol.h
        replica.cpp replica.h
        room.cpp room.h
        server.cpp server.h
        steering.cpp steering.h
        viewer.cpp viewer.h
        wire.h
    LINK thumbcade_arena_rules Qt6::WebSockets
)
set_target_properties(thumbcade_net PROPERTIES AUTOMOC ON)

if(NOT ANDROID)
    add_executable(thumbcade-server servermain.cpp)
    target_link_libraries(thumbcade-server PRIVATE thumbcade_net)
endif()
