#pragma once

#include "games/jump/rules/rules.h"

namespace jump {

inline constexpr float Slope = 0.556F;
inline constexpr float FlightHeight = 170;
inline constexpr float BlockHeight = 76;

/// From the ground to the screen. Along either axis of the ground, lengths are kept.
Vec2 project(Vec2 ground);

/// How the scene stands at one instant. It follows from the state alone, so it can be taken between
/// steps, and a restored round looks as it did. Points are on the screen, in units, at the level of
/// the blocks' tops.
struct Pose
{
    Vec2 position;
    float height = 0;     ///< Above the blocks' tops.
    float rotation = 0;   ///< In degrees clockwise, about the feet.
    float somersault = 0; ///< In degrees clockwise, about the waist.
    float squash = 1;     ///< The figure's height, as a share of the usual.
    float charge = 0;     ///< From 0 to 1 at the cap.
    float sink = 0;       ///< Of the block underfoot.
    float drop = 0;       ///< Of the target, above its place.
    float waited = 0;     ///< Towards a special block's bonus, from 0 to 1.
    bool facesLeft = false;
    bool overBlock = true; ///< Its shadow falls on a block, not on the ground.
    int blocksInFront = 0; ///< How many, from the oldest, hide the figure.
    Vec2 marker;           ///< Where a release would land.
    Vec2 camera;
};

/// The pose `aheadMs` after the last step.
Pose poseOf(const State &state, float aheadMs = 0);

} // namespace jump
