#pragma once

#include "core/fixedstep.h"

#include <algorithm>
#include <utility>

namespace net {

/// So much a second, with room for a burst.
class TokenBucket
{
public:
    TokenBucket(double perSecond, double burst)
        : m_perSecond(perSecond)
        , m_burst(burst)
        , m_left(burst)
    { }

    double left(Instant now)
    {
        const std::chrono::duration<double> passed = now - std::exchange(m_countedTo, now);
        m_left = std::min(m_burst, m_left + m_perSecond * passed.count());
        return m_left;
    }

    /// Returns whether there was enough.
    bool spend(Instant now, double amount = 1)
    {
        m_left = left(now) - amount;
        return m_left >= 0;
    }

private:
    double m_perSecond;
    double m_burst;
    double m_left;
    Instant m_countedTo;
};

} // namespace net
