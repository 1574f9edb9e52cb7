#pragma once

#include "games/arena/online/messages.h"

#include <deque>

namespace arena::online {

/// Plays one client's commands, one a step, in time with the client's own numbering.
///
/// The count moves on every step whether or not a command has come, so that a late packet costs a
/// little steering and never any distance. It runs a few steps behind the client, to absorb jitter,
/// and is set again whenever commands have been coming early or late for a while.
class Steering
{
public:
    void add(const Steer &steer);

    /// The next command, or the last one again. Nothing until the first has come.
    std::optional<PackedCommand> take();

    U16 played() const { return m_played; }

private:
    /// How many steps the command of that number has to wait; negative if it is late.
    int slackOf(U16 number) const { return std::int16_t(number - m_played - 1); }
    void observe(int slack);
    void shift(int steps);

    std::deque<std::optional<PackedCommand>> m_waiting;
    std::optional<PackedCommand> m_last;
    U16 m_played = 0;
    bool m_started = false;
    bool m_observed = false; ///< Since the last step, so that a burst of packets counts once.
    std::vector<int> m_slacks;
};

} // namespace arena::online
