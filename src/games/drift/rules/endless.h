#pragma once

#include "core/random.h"
#include "games/drift/rules/layout.h"

namespace drift {

/// What a wave is about. They come in this order, and then again with more in them.
enum class Theme {
    Rocks,
    Gates,
    Ore,
    Planet,
    Armour,
    Monolith,
    Tow,
    Explosives,
    Landing,
    Magnets,
    Comets,
    Dredger,
    Turrets,
    Pulsar,
    Hole,
    Devourer,
    Count,
};

Theme themeOf(int wave);
/// A wave of endless play, counted from 1. If the edges are not `shifting`, they wrap.
Layout waveLayout(int wave, bool shifting, Random course);

} // namespace drift
