set(CMAKE_AUTOMOC OFF)

add_executable(thumbcade-server server.cpp)
target_link_libraries(thumbcade-server PRIVATE thumbcade_net)

add_executable(thumbcade-strokes strokes.cpp)
target_link_libraries(thumbcade-strokes PRIVATE thumbcade_recogniser Qt6::Core)
