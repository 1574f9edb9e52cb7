#pragma once

#include "net/protocol.h"

#include <deque>

namespace net {

/// Plays one client's orders, one a step, in time with the client's own numbering.
///
/// The count moves on every step whether or not an order has come, so that a late packet costs a
/// little steering and never any distance. It runs a few steps behind the client, to absorb jitter.
class Steering
{
public:
    void add(const Steer &steer);

    /// The next order, or the last one again. Nothing until the first has come.
    std::optional<Order> take();

    U16 played() const { return m_played; }

private:
    std::deque<std::optional<Order>> m_waiting;
    std::optional<Order> m_last;
    U16 m_played = 0;
};

} // namespace net
