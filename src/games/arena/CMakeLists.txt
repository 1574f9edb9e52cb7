thumbcade_add_game(Arena
    RULES
        bot.cpp bot.h
        snake.cpp snake.h
        state.cpp state.h
        tuning.h
        world.cpp world.h
    MODEL
        arenademo.cpp arenademo.h
        arenagame.cpp arenagame.h
        arenalink.cpp arenalink.h
        arenaroster.cpp arenaroster.h
        arenastage.cpp arenastage.h
        scene.cpp scene.h
        wardrobe.cpp wardrobe.h
    USES Render
)
target_link_libraries(thumbcade_arena PUBLIC thumbcade_net)
