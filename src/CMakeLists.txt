add_subdirectory(core)
add_subdirectory(input)

# A game is a folder under games/. Nothing here names one.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*)
file(GLOB rules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/rules)
file(GLOB online CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*/online)

thumbcade_add_library(rules FOLDERS ${rules} LINK thumbcade_recogniser)

thumbcade_add_library(net FOLDERS net ${online} LINK thumbcade_rules Qt6::WebSockets)
if(WIN32)
    target_link_libraries(thumbcade_net PUBLIC ws2_32)
endif()

thumbcade_add_library(audio FOLDERS services/audio LINK Qt6::Core)
if(THUMBCADE_MULTIMEDIA)
    target_compile_definitions(thumbcade_audio PUBLIC THUMBCADE_MULTIMEDIA)
    target_link_libraries(thumbcade_audio PRIVATE Qt6::Multimedia)
endif()
if(PulseAudio_FOUND)
    target_compile_definitions(thumbcade_audio PUBLIC THUMBCADE_PULSE)
    target_include_directories(thumbcade_audio SYSTEM PRIVATE ${PULSEAUDIO_INCLUDE_DIR})
    target_link_libraries(thumbcade_audio PRIVATE ${PULSEAUDIO_LIBRARY})
endif()
set_target_properties(thumbcade_net thumbcade_audio PROPERTIES AUTOMOC ON)

thumbcade_add_module(models Thumbcade
    FOLDERS services render career round ${games} app
    DEPENDENCIES Thumbcade.Input
    LINK thumbcade_input thumbcade_net thumbcade_audio Qt6::Svg
)
target_precompile_headers(thumbcade_models PRIVATE
    <QAbstractListModel> <QJsonArray> <QJsonDocument> <QJsonObject> <QQuickItem> <QQuickWindow> <QTimer>)
qt_add_shaders(thumbcade_models shaders BATCHABLE PREFIX /shaders BASE render
               FILES render/sprite.vert render/sprite.frag render/flat.frag)

if(NOT ANDROID)
    add_subdirectory(tools)
endif()
