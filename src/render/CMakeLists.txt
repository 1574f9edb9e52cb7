thumbcade_add_module(Render
    SOURCES
        batch.h
        crowd.cpp crowd.h
        crowdsource.h
        ink.cpp ink.h
        paintedcrowdnode.cpp paintedcrowdnode.h
        particles.cpp particles.h
        spritematerial.cpp spritematerial.h
        strokes.h
    LINK thumbcade_core Qt6::Svg
)
qt_add_shaders(thumbcade_render render_shaders BATCHABLE PREFIX /shaders
               FILES sprite.vert sprite.frag)
