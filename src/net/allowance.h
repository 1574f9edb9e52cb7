#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace net {

/// A token bucket: so much a second, with room for a burst.
class Allowance
{
public:
    Allowance(double perSecond, double burst)
        : m_perSecond(perSecond)
        , m_burst(burst)
        , m_left(burst)
    {
        m_since.start();
    }

    double left()
    {
        const qint64 now = m_since.nsecsElapsed();
        m_left = std::min(m_burst, m_left + m_perSecond * double(now - m_countedTo) / 1e9);
        m_countedTo = now;
        return m_left;
    }

    /// Returns whether there was enough.
    bool spend(double amount = 1)
    {
        m_left = left() - amount;
        return m_left >= 0;
    }

private:
    double m_perSecond;
    double m_burst;
    double m_left;
    QElapsedTimer m_since;
    qint64 m_countedTo = 0;
};

} // namespace net
