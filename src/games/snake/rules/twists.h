#pragma once

#include "games/snake/rules/field.h"

// Each twist has the file of its name. The rules call it when a head meets one of its items, when
// an apple has grown, or when it is due a step.
namespace snake {

namespace keys {
void take(Field &field, Cell cell);
void lockApple(Field &field);
} // namespace keys

namespace poison {
void swallow(Field &field, Cell cell);
void sow(Field &field);
} // namespace poison

namespace mice {
void seize(Field &field, Cell cell);
void flee(Field &field);
} // namespace mice

namespace crates {
void push(Field &field, Cell cell, Direction direction);
}

namespace cracks {
void crumble(Field &field);
}

namespace hazards {
void rollSaws(Field &field);
void driftGhosts(Field &field);
void switchSpikes(Field &field);
} // namespace hazards

namespace rival {
void slither(Field &field);
/// Whether it is after the snake at that time, and not the apple.
bool hunts(const State &state, int ticks);
} // namespace rival

namespace acts {
/// Begins the next act, if its fruit has been eaten.
void advance(Field &field);
/// Puts on the board what is due, but never onto or right before a snake.
void bringOn(Field &field);
} // namespace acts

namespace darkness {
/// How well a place is lit, from 0 to 1, for a head that is at `head`.
float light(const State &state, Vec2 head, Vec2 place);
} // namespace darkness

/// Gives a step to all that has fallen due for one since the state had `ticksBefore`.
void stepTwists(Field &field, int ticksBefore);

/// The parts of the course, for Field::freeCell(). Apples count up from 0, and cherries down.
enum CoursePart {
    KeyPart = 1 << 20,
    MousePart = 2 << 20,
    CratePart = 3 << 20,
    PlatePart = 4 << 20,
    PoisonPart = 5 << 20
};

} // namespace snake
