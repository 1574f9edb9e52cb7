#pragma once

#include "core/boundary.h"
#include "core/random.h"

#include <vector>

namespace lab {

/// Balls that know nothing of each other, under one of the four boundary rules.
class BallPit
{
public:
    static constexpr int MostBalls = 50'000;

    /// Lengths are in pixels.
    struct Conditions
    {
        /// Regenerate makes a fountain, which is open at the top.
        Boundary::Rule rule = Boundary::Bounce;
        Vec2 size{300, 300};
        int count = 300;
        Vec2 acceleration;  ///< Wind and gravity, in pixels a second, each second.
        float friction = 0; ///< Speed falls by e to this power each second.
        float restitution = 0.7F;
    };

    /// A change of count or rule starts the balls afresh; all else applies to those there, once
    /// they have moved.
    void set(const Conditions &conditions);
    void step(float seconds);

    /// Gives the balls near a finger its velocity.
    void fling(Vec2 position, float reach, Vec2 velocity);

    const std::vector<Body> &balls() const { return m_balls; }
    float radius() const;

private:
    void refill();
    Body emitted();

    Conditions m_conditions;
    std::vector<Body> m_balls;
    Random m_random;
    bool m_stepped = false;
};

} // namespace lab
