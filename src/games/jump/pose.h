#pragma once

#include "games/jump/rules/rules.h"

namespace jump {

inline constexpr float Slope = 0.556F;
inline constexpr float FlightHeight = 170;
inline constexpr float BlockHeight = 76;

/// From the ground to the screen. Along either axis of the ground, lengths are kept.
Vec2 project(Vec2 ground);

/// Where a point of the jump is seen. The way rises to meet a car on a wheel.
Vec2 onScreen(const State &state, Vec2 ground, float aheadMs = 0);
/// Where a miss is marked. A near one is moved clear of the edge, lest it look like a landing.
Vec2 missMark(const State &state);
/// On the screen; 0 for a block that is on no wheel.
float wheelRadius(const Block &block);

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
    float wind = 0;       ///< In steps of force, along the jump.
    float waited = 0;     ///< Towards a special block's bonus, from 0 to 1.
    bool facesLeft = false;
    bool overBlock = true; ///< Its shadow falls on a block, not on the ground.
    int blocksInFront = 0; ///< How many, from the oldest, hide the figure.
    Vec2 marker;           ///< Where a release would land.
    float markerShown = 0; ///< From 0 to 1.
    float entrance = 1;    ///< From 0 to 1, as the target and what belongs to it arrive.
    float netLength = 0;   ///< From the block underfoot, along the jump; 0 for no net.
    float netWidth = 0;
    float veil = 0;     ///< How much a storm hides the target, from 0 to 1.
    Vec2 upwind;        ///< A jump aimed here is blown to the target's centre.
    Vec2 lane;          ///< Where a missile crosses the jump.
    float missile = -1; ///< How far it has flown, from 0 to 1; negative for none.
};

/// How one block stands, likewise.
struct BlockPose
{
    int design = -1; ///< Negative for no block.
    int number = 0;
    int world = 1;
    int age = 0; ///< 0 for the target and the other way's, 1 underfoot, and so on.
    Vec2 centre;
    Vec2 home;       ///< About which it moves.
    Vec2 track;      ///< How far it moves each way, along the two axes of the ground.
    float wheel = 0; ///< The radius of the wheel that carries it.
    float halfSize = 0;
    float fullSize = 0;  ///< Before it shrank.
    float drop = 0;      ///< Above its place as it arrives, and below it as it goes.
    float presence = 1;  ///< From 0, when it is not there, to 1.
    float strain = 0;    ///< Towards crumbling or blinking out, from 0 to 1.
    bool scenic = false; ///< Scenery stands beside it. A fork or a net leaves no room.
    Vec2 gem;            ///< From the centre; nothing for none.

    bool operator==(const BlockPose &) const = default;
};

/// The pose `aheadMs` after the last step.
Pose poseOf(const State &state, float aheadMs = 0);
BlockPose blockPoseOf(const State &state, int age, float aheadMs = 0);
/// Of the first block of the way not faced.
BlockPose otherPoseOf(const State &state, float aheadMs = 0);

} // namespace jump
