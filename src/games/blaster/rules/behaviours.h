#pragma once

#include "games/blaster/rules/state.h"

namespace blaster {

/// A unit at full health, flying along `heading`.
Unit makeUnit(Kind kind, Vec2 position, Vec2 heading, int wave);
/// Adds its tail or its pods to `units`. A tail must come straight after its head.
void addParts(Unit owner, std::vector<Unit> &units);
Unit makeStrike(Vec2 place);

/// Where the ship will be if its stick goes on turning as it has been.
Vec2 foresee(const State &state, const Field &field, float seconds);

/// Calls `visit(way)` with each line that a unit shows while it winds up.
void forEachLine(const Unit &unit, auto visit)
{
    if (unit.line == Vec2{})
        return;
    const Fire fire = traitsOf(unit.kind).fire.value_or(Fire{.shots = 1});
    for (int i = 0; i < fire.shots; ++i)
        visit(Vec2::fromAngle(unit.line.angle()
                              + radians(fire.spreadDegrees)
                                  * (float(i) - float(fire.shots - 1) / 2)));
}

/// Runs those of a unit's behaviours that are due. Units that it makes are added to `born`.
void behave(Unit &unit, const State &state, const Field &field, std::vector<Unit> &born);

/// Gives a link or a pod, one of the state's units, the velocity that keeps it with its owner.
/// False if it has none.
bool follow(Unit &part, const State &state);

/// Adds what a dead unit leaves behind to `born`.
void split(const Unit &unit, std::vector<Unit> &born);

} // namespace blaster
