#pragma once

#include "games/arena/online/messages.h"

#include <deque>

namespace arena::online {

/// Plays one client's commands, one a step, in time with the client's own numbering.
///
/// The count moves on every step whether or not a command has come, so that a late packet costs a
/// little steering and never any distance. It runs a few steps behind the client, to absorb jitter.
class Steering
{
public:
    void add(const Steer &steer);

    /// The next command, or the last one again. Nothing until the first has come.
    std::optional<PackedCommand> take();

    U16 played() const { return m_played; }

private:
    std::deque<std::optional<PackedCommand>> m_waiting;
    std::optional<PackedCommand> m_last;
    U16 m_played = 0;
};

} // namespace arena::online
