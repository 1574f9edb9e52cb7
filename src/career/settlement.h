#pragma once

#include "services/profiledata.h"

/// What a round adds to its game's counters.
struct Reward
{
    Counters gains; ///< Added, such as coins.
    Counters bests; ///< Taken where they are higher, such as the level cleared.
};

/// All that a round has earned, which the profile takes in one edit.
struct Settlement
{
    QString game;
    /// Set for a round that has been suspended, since another copy of the program may have it too.
    /// However often such a round ends, it is paid as if only its best ending had happened.
    QString round;
    QString table;
    Score score;
    Reward reward;

    /// Returns the score's place in its table, from 1, or 0 if it earns none.
    int applyTo(ProfileData &data) const;
};
