thumbcade_add_game(Blaster
    RULES
        behaviours.cpp behaviours.h
        bot.cpp bot.h
        kinds.cpp kinds.h
        level.cpp level.h
        rules.cpp rules.h
        state.cpp state.h
        upgrades.cpp upgrades.h
        waves.cpp waves.h
    MODEL
        blastergame.cpp blastergame.h
        blastershop.cpp blastershop.h
        fabric.cpp fabric.h
        scene.cpp scene.h
    USES Render
)
target_link_libraries(thumbcade_blaster_rules PUBLIC Qt6::Core)
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.json)
qt_add_resources(thumbcade_blaster_rules levels
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})
