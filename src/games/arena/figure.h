#pragma once

#include "core/circle.h"
#include "games/arena/rules/snake.h"
#include "games/arena/wardrobe.h"

#include <span>

namespace arena {

/// The pictures of qml/games/arena/art/sprites.svg.
enum class Sprite {
    Disc,
    Segment,
    Pellet,
    Glow,
    Eyes,
    Pupils,
    Halo,
    Solid,
    Rim,
    Crown,
    Lids,
    Brows,
    Horns,
    Tongue,
    Spines,
    Magnet, ///< This and the next three are in the order of Power.
    Turbo,
    Ghost,
    Fang,
    Jaws,
    Pointer,
    Reticle,
    Feast,
    Star,
};

Sprite spriteOf(Power power);
Tint tintOf(Power power);

/// How to draw one snake.
struct Figure
{
    Wardrobe::Skin skin;
    Command intent;        ///< What its eyes and its glow show.
    float lag = 0;         ///< Seconds before the last step.
    bool outlined = false; ///< As people are, among bots that they must be told from.
    bool wanted = false;   ///< By the task in hand.
    bool angry = false;
    bool greedy = false;
    std::span<const float> gulps; ///< Bulges, by their distance from the head.
    float burst = 0;              ///< The share of a dead body that has gone, from the head down.

    void draw(Batch &batch, const Snake &snake) const;

private:
    void drawFace(Batch &batch, const Snake &snake, Vec2 head) const;
};

void drawBadge(Batch &batch, Sprite picture, Vec2 position, float radius, Tint tint);

/// A ring of beads about `centre`, of which `share` are lit, from `start` onwards.
void drawBeads(Batch &batch, const Circle &ring, float share, Tint tint, float start = -Pi / 2);

} // namespace arena
