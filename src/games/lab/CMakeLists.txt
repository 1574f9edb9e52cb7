thumbcade_add_game(Lab
    RULES
        ballpit.cpp ballpit.h
    MODEL
        labgame.cpp labgame.h
        labphysics.cpp labphysics.h
        labsymbols.cpp labsymbols.h
    USES Render
)
