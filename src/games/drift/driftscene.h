#pragma once

#include "games/drift/rules/events.h"
#include "games/drift/rules/state.h"
#include "render/particles.h"

namespace drift {

/// Turns a state into glowing lines, for the sheet :/art/shell/sprites.svg, and keeps the debris.
class Scene
{
public:
    void clear() { m_debris.clear(); }
    void step(const State &state, const Events &events);

    /// Shows the state as it was `lag` seconds before its last step, with or without a `flame`.
    void draw(Batch &batch, const State &state, float lag, bool flame) const;

private:
    static void drawStars(Batch &batch, const State &state);
    static void drawPlanet(Batch &batch, const State &state);
    static void drawThing(Batch &batch, const Thing &thing, Vec2 position);
    static void drawShip(Batch &batch, const State &state, Vec2 position, bool flame);
    static void drawSight(Batch &batch, const State &state, float lag);
    static void drawRock(Batch &batch, const Thing &rock, Vec2 position);

    Particles m_debris;
};

} // namespace drift
