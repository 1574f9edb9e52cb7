thumbcade_add_game(Drift
    RULES
        bot.cpp bot.h
        rules.cpp rules.h
        state.cpp state.h
    MODEL
        driftgame.cpp driftgame.h
        scene.cpp scene.h
    USES Render
)
