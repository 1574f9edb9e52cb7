thumbcade_add_module(Round
    SOURCES
        game.h
        mode.cpp mode.h
        modemenu.cpp modemenu.h
        progress.cpp progress.h
        round.cpp round.h
        scoretable.cpp scoretable.h
        settlement.cpp settlement.h
        stat.h
        suspensions.cpp suspensions.h
    USES Input Services
)
