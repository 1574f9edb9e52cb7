thumbcade_add_library(recogniser
    SOURCES
        directioncode.cpp directioncode.h
        matcher.cpp matcher.h
        strokeshape.cpp strokeshape.h
        symbols.cpp symbols.h
        unsteadyhand.cpp unsteadyhand.h
    LINK thumbcade_core
)

thumbcade_add_module(Input
    SOURCES
        controls.cpp controls.h
        eventclock.cpp eventclock.h
        inputwatch.cpp inputwatch.h
        joystick.cpp joystick.h
        keymap.cpp keymap.h
        pinch.cpp pinch.h
        swipe.cpp swipe.h
        symbolpen.cpp symbolpen.h
    LINK thumbcade_recogniser
)

if(NOT ANDROID)
    add_executable(thumbcade-strokes strokefile.cpp strokefile.h strokestool.cpp)
    target_link_libraries(thumbcade-strokes PRIVATE thumbcade_recogniser Qt6::Core)
endif()
