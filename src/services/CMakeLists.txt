thumbcade_add_module(Services
    SOURCES
        audiooutput.cpp audiooutput.h
        fields.h
        mixer.cpp mixer.h
        native.cpp native.h
        notices.cpp notices.h
        platform.cpp platform.h
        profile.cpp profile.h
        profiledata.cpp profiledata.h
        profilefile.cpp profilefile.h
        savefolder.cpp savefolder.h
        service.h
        settings.cpp settings.h
        sound.cpp sound.h
        termination.cpp termination.h
    LINK thumbcade_core Qt6::Multimedia
)
