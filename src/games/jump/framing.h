#pragma once

#include "games/jump/rules/state.h"

namespace jump {

/// The width and height that hold every jump of the course on any seed, but those from a spring.
Vec2 spanFor(Course course);

/// The camera. It glides to hold the jump in view: both its blocks, both ways of a fork, and the
/// landing of an overshoot. Points are on the screen, in units.
class Framing
{
public:
    /// It never shows less than `usualSpan`, so a distance on the screen always takes the same
    /// hold.
    explicit Framing(Vec2 usualSpan = {})
        : m_usualSpan(usualSpan)
    { }

    void reset(const State &state);
    /// Once for every step.
    void follow(const State &state);

    Vec2 centre(float aheadMs = 0) const { return m_centre.after(aheadMs); }
    /// The width and height that must be seen.
    Vec2 span(float aheadMs = 0) const;
    /// The part of that which the present jump fills.
    Vec2 filled(float aheadMs = 0) const { return m_filled.after(aheadMs); }
    /// How near the surge has come, from 0 to 1.
    float surge() const { return m_surge; }

private:
    /// Critically damped, so it never swings past.
    struct Glide
    {
        Vec2 value;
        Vec2 perMs;

        void towards(Vec2 wanted);
        Vec2 after(float ms) const { return value + perMs * ms; }
    };

    Vec2 m_usualSpan;
    Glide m_centre;
    Glide m_filled;
    float m_surge = 0;
    int m_targetNumber = 0;
};

} // namespace jump
