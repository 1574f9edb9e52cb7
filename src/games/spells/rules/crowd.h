#pragma once

#include "games/spells/rules/state.h"

namespace spells {

/// No symbol follows itself.
std::vector<Symbol> randomQueue(Random &random, int length, int symbols);

/// Takes the place of one that has gone, if it can. Returns its index, or -1 if there is no room.
int addGhost(State &state, const Ghost &ghost);

/// Brings on a crowd, and returns the time that it takes to clear. That is worked out by playing
/// it through at the state's pace, nearest first, and each ghost arrives just after its turn. So
/// every crowd can be beaten, and a better order wins time as well as points.
int addCrowd(State &state, std::vector<Member> members);

} // namespace spells
