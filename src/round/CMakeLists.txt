thumbcade_add_module(Round
    SOURCES
        game.h
        mode.cpp mode.h
        modemenu.cpp modemenu.h
        progress.cpp progress.h
        round.cpp round.h
        scoretable.cpp scoretable.h
        stat.h
        suspension.cpp suspension.h
    USES Input Services
)
