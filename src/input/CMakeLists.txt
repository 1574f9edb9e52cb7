thumbcade_add_module(Input
    SOURCES
        controls.cpp controls.h
        eventclock.cpp eventclock.h
        inputwatch.cpp inputwatch.h
        joystick.cpp joystick.h
        keymap.cpp keymap.h
        swipe.cpp swipe.h
    LINK thumbcade_core
)
