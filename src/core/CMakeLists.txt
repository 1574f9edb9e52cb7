thumbcade_add_library(core
    SOURCES
        fixedstep.cpp fixedstep.h
        input.h
        outcome.h
        random.cpp random.h
        vec2.h
)
