#pragma once

#include "core/vec2.h"

#include <cstdint>

struct Body
{
    Vec2 position;
    Vec2 velocity;

    /// Exact for a constant acceleration, so that a fall neither gains nor loses energy.
    void advance(float seconds, Vec2 acceleration = {})
    {
        position += (velocity + acceleration * (seconds / 2)) * seconds;
        velocity += acceleration * seconds;
    }

    void fields(this auto &self, auto field)
    {
        field("position", self.position);
        field("velocity", self.velocity);
    }
};

/// A rectangle, and what each of its edges does to a body with a radius.
struct Boundary
{
    enum Rule : std::uint8_t {
        Open,       ///< Nothing: the body may leave, and come back.
        Remove,     ///< Once it is wholly outside.
        Regenerate, ///< Likewise, but its owner is to put it back at its emitter.
        Wrap,       ///< Once it is wholly outside, it comes in from the opposite side.
        Bounce,     ///< At first contact.
    };

    enum class Fate : std::uint8_t { Stays, Removed, Regenerates };

    Vec2 least;
    Vec2 most;
    Rule left = Open, top = Open, right = Open, bottom = Open;
    float restitution = 1; ///< The share of its speed that a bounce keeps: 0.7 is rubber.

    static constexpr Boundary around(Vec2 size, Rule rule, float restitution = 1)
    {
        return {{}, size, rule, rule, rule, rule, restitution};
    }

    /// Call after Body::advance(), with the same acceleration.
    Fate apply(Body &body, float radius, Vec2 acceleration = {}) const
    {
        const Vec2 at = body.position;
        const bool clear = at.x - radius >= least.x && at.x + radius <= most.x
            && at.y - radius >= least.y && at.y + radius <= most.y;
        return clear ? Fate::Stays : resolve(body, radius, acceleration);
    }

private:
    Fate resolve(Body &body, float radius, Vec2 acceleration) const;
};
