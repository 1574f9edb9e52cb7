#include "input/eventclock.h"

using namespace std::chrono_literals;

Instant EventClock::place(std::chrono::milliseconds stamp, Instant arrival, bool isPress)
{
    const Instant origin = arrival - stamp;
    // A gap this large is no delay: the device's clock has wrapped, or stood still in a sleep.
    const bool jumped = !m_origin || std::chrono::abs(origin - *m_origin) > 5s;
    if (jumped || (isPress && origin < *m_origin))
        m_origin = origin;
    return *m_origin + stamp;
}
