thumbcade_add_game(Jump
    RULES
        block.cpp block.h
        bot.cpp bot.h
        pose.cpp pose.h
        rules.cpp rules.h
        tuning.h
    MODEL
        jumpblocks.cpp jumpblocks.h
        jumpgame.cpp jumpgame.h
)
