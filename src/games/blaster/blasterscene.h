#pragma once

#include "games/blaster/fabric.h"
#include "games/blaster/rules/events.h"
#include "render/particles.h"

namespace blaster {

/// Turns a state into sprites, and keeps the sparks and the floor.
class Scene
{
public:
    /// The pictures of qml/games/blaster/art/sprites.svg. Those of the enemies are in the order
    /// of Kind.
    enum Picture { Solid, Frame, Ship, Bolt, Gem, Coin, Arrow, FirstEnemy, Beam = 22, Glow };

    void clear();
    void step(const State &state, const Events &events);

    /// Shows the state as it was `lag` seconds before its last step, but the ship facing `aim`. If
    /// `calm`, the floor lies still.
    void draw(Batch &batch, const State &state, float lag, Vec2 aim, bool calm) const;

    static void drawUnit(Batch &batch, const Unit &unit, Vec2 position, int step);

private:
    void drawFloor(Batch &batch, Vec2 player, bool calm) const;
    static void drawField(Batch &batch, Vec2 player);
    static void markThreats(Batch &batch, const State &state);

    Particles m_sparks;
    Fabric m_floor;
};

} // namespace blaster
