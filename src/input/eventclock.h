#pragma once

#include "core/fixedstep.h"

/// Puts one device's time stamps, which count from an unknown moment, on the steady clock.
///
/// An event cannot arrive before it happened, so the smallest gap seen between stamp and arrival
/// is the best guess at the offset. Only presses correct the guess: a press and its release then
/// share one offset, and the time between them is exact however late either is delivered.
class EventClock
{
public:
    Instant place(std::chrono::milliseconds stamp, Instant arrival, bool isPress);

private:
    std::optional<Instant> m_origin;
};
