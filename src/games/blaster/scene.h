#pragma once

#include "games/blaster/state.h"
#include "render/particles.h"

namespace blaster {

/// Turns a state into sprites, and keeps the sparks.
class Scene
{
public:
    /// The pictures of qml/games/blaster/art/sprites.svg. Those of the enemies follow, in the order
    /// of Kind.
    enum Picture { Solid, Frame, Ship, Bolt, Gem, Coin, Arrow, FirstEnemy };

    void clear() { m_sparks.clear(); }
    void step(const State &state, const std::vector<Event> &events);

    /// Shows the state as it was `lag` seconds before its last step.
    void draw(Batch &batch, const State &state, float lag) const;

    static void drawUnit(Batch &batch, const Unit &unit, Vec2 position, int step);

private:
    static void drawField(Batch &batch, Vec2 player);
    static void markThreats(Batch &batch, const State &state);

    Particles m_sparks;
};

} // namespace blaster
