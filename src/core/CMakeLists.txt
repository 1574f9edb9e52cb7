thumbcade_add_library(core
    SOURCES
        boundary.cpp boundary.h
        circle.cpp circle.h
        fixedstep.cpp fixedstep.h
        grid.cpp grid.h
        input.h
        outcome.h
        points.h
        random.cpp random.h
        ranges.h
        vec2.h
)
