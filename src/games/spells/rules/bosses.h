#pragma once

#include "games/spells/rules/state.h"

namespace spells {

/// One for each chapter. It is the first of State::ghosts, and is fought in rounds, each with a new
/// queue; two rounds make a phase.
enum class BossId {
    Gravedigger = 1, ///< Half beaten, he raises the dead and hides behind them.
    Oak,             ///< Out of reach: only its own acorns hurt it.
    IronTwins,       ///< Two heads want two symbols at once.
    BogKing,         ///< Swells until he is pinched.
    Eclipse,         ///< Shows its queue, and can be hit only once that is dark.
};

/// The one that belongs to the scene.
BossId bossOf(const State &state);
/// From 0 to 2.
int phaseOf(const Ghost &boss);
/// Half of the symbols that it begins this round with.
int halfRow(const State &state);
/// From 1 to 0 over the whole fight.
float bossHealth(const State &state);

void addBoss(State &state);
void beginBossRound(State &state);
/// After it has lost `symbol`, and has more to lose.
void bossWasHit(State &state, Symbol symbol);
void stepBoss(State &state);

} // namespace spells
