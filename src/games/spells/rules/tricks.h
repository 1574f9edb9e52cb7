#pragma once

#include "games/spells/rules/events.h"
#include "games/spells/rules/state.h"

namespace spells {

// How each ghost's trick stands: for the rules, the players and the view alike.

/// Its kind, or for a boss the kind that it is like.
Kind trickOf(const State &state, const Ghost &ghost);

/// Some ghost besides a boss is there, or on its way.
bool isEscorted(const State &state);
/// Shielded by others: a warden, or the Gravedigger's dead.
bool isWarded(const State &state, const Ghost &ghost);
/// A stroke would bounce off it, now or in `aheadMs`.
bool isShut(const State &state, const Ghost &ghost, int aheadMs = 0);
/// It comes no nearer.
bool isStill(const State &state, const Ghost &ghost);
/// How many of its symbols can be seen, from the front.
int shownOf(const State &state, const Ghost &ghost);
/// The bits of the symbols that it answers to.
int wantedBy(const State &state, const Ghost &ghost);
/// From 1 to 0 until its trick next turns; 0 if it has no such clock.
float trickLeft(const State &state, const Ghost &ghost);

/// Runs the clock of one ghost's trick.
void stepTrick(State &state, int index, Events &events);

} // namespace spells
