thumbcade_add_library(core
    SOURCES
        fixedstep.cpp fixedstep.h
        input.h
        outcome.h
        points.h
        random.cpp random.h
        ranges.h
        vec2.h
)
