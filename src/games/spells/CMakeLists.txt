thumbcade_add_game(Spells
    RULES
        bot.cpp bot.h
        rules.cpp rules.h
        state.cpp state.h
        waves.cpp waves.h
    MODEL
        spellsgame.cpp spellsgame.h
        spellsghosts.cpp spellsghosts.h
)
target_link_libraries(thumbcade_spells_rules PUBLIC thumbcade_recogniser)
