thumbcade_add_game(Snake
    RULES
        board.cpp board.h
        bot.cpp bot.h
        cellset.h
        rules.cpp rules.h
    MODEL
        snakegame.cpp snakegame.h
        snakegrid.cpp snakegrid.h
)
