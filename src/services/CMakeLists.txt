thumbcade_add_module(Services
    SOURCES
        audiooutput.cpp audiooutput.h
        fields.h
        mixer.cpp mixer.h
        native.cpp native.h
        notices.cpp notices.h
        platform.cpp platform.h
        profile.cpp profile.h
        savefolder.cpp savefolder.h
        service.h
        settings.cpp settings.h
        sound.cpp sound.h
    LINK thumbcade_core Qt6::Multimedia
)

if(LINUX AND NOT ANDROID)
    find_package(PulseAudio CONFIG REQUIRED)
    target_compile_definitions(thumbcade_services PRIVATE THUMBCADE_PULSE)
    target_include_directories(thumbcade_services SYSTEM PRIVATE ${PULSEAUDIO_INCLUDE_DIR})
    target_link_libraries(thumbcade_services PRIVATE ${PULSEAUDIO_LIBRARY})
endif()
