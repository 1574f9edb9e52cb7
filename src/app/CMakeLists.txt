thumbcade_add_module(App
    SOURCES
        arcade.cpp arcade.h
        artprovider.cpp artprovider.h
        catalogue.cpp catalogue.h
        gameinfo.cpp gameinfo.h
        keysettings.cpp keysettings.h
        languages.cpp languages.h
        options.cpp options.h
    USES Round
    LINK thumbcade_net Qt6::Svg
)
