#include "core/boundary.h"

namespace {

/// One edge, on an axis that points out through it.
struct Side
{
    Boundary::Rule rule;
    float edge;
    float opposite;
};

/// The bounce is worked out from the speed at the moment of contact. Mirroring the position alone
/// would lift a falling body for free, and it would jitter for ever instead of coming to rest.
void bounce(float &position, float &velocity, float acceleration, float limit, float room,
            float restitution)
{
    const float overshoot = position - limit;
    position = limit;
    if (velocity <= 0)
        return;
    const float squaredAtContact = velocity * velocity - 2 * acceleration * overshoot;
    const float rebound = std::clamp(room, 0.0F, restitution * overshoot);
    const float squared = restitution * restitution * squaredAtContact - 2 * acceleration * rebound;
    velocity = squared > 0 ? -std::sqrt(squared) : 0;
    if (squared > 0)
        position -= rebound;
}

/// For a body that reaches over the edge.
inline Boundary::Fate meet(const Side &side, float &position, float &velocity, float acceleration,
                           float radius, float restitution)
{
    if (side.rule == Boundary::Bounce) {
        bounce(position, velocity, acceleration, side.edge - radius,
               side.edge - side.opposite - 2 * radius, restitution);
    } else if (position - radius > side.edge) {
        if (side.rule == Boundary::Remove)
            return Boundary::Fate::Removed;
        if (side.rule == Boundary::Regenerate)
            return Boundary::Fate::Regenerates;
        if (side.rule == Boundary::Wrap)
            position = side.opposite - radius
                + std::fmod(position - radius - side.edge, side.edge - side.opposite + 2 * radius);
    }
    return Boundary::Fate::Stays;
}

} // namespace

Boundary::Fate Boundary::resolve(Body &body, float radius, Vec2 acceleration) const
{
    Fate fate = Fate::Stays;
    const auto visit = [&](float Vec2::*axis, float sign, Rule rule, Vec2 edge, Vec2 opposite) {
        float position = sign * (body.position.*axis);
        if (position + radius <= sign * (edge.*axis))
            return;
        float velocity = sign * (body.velocity.*axis);
        const Side side{rule, sign * (edge.*axis), sign * (opposite.*axis)};
        fate = std::max(
            fate, meet(side, position, velocity, sign * (acceleration.*axis), radius, restitution));
        body.position.*axis = sign * position;
        body.velocity.*axis = sign * velocity;
    };
    visit(&Vec2::x, -1, left, least, most);
    visit(&Vec2::x, 1, right, most, least);
    visit(&Vec2::y, -1, top, least, most);
    visit(&Vec2::y, 1, bottom, most, least);
    return fate;
}
