#include "games/drift/rules/players.h"

namespace drift {

Input botInput(const Rules &rules, int /*seat*/)
{
    const State &state = rules.state();
    const Thing *target = nullptr;
    float leastCost = 1e9F;
    for (const Thing &thing : state.things) {
        const Vec2 soon = thing.body.position + (thing.body.velocity - state.ship.velocity) * 0.5F;
        const float cost = thing.isPickup()
            ? 170
            : state.between(state.ship.position, soon).length() - thing.radius();
        if (thing.kind != Thing::Shot && thing.kind != Thing::HostileShot && cost < leastCost) {
            leastCost = cost;
            target = &thing;
        }
    }
    if (!target)
        return {};

    const Vec2 to = state.between(state.ship.position, target->body.position);
    const Vec2 lead =
        to + (target->body.velocity - state.ship.velocity / 2) * (to.length() / tuning.shotSpeed);
    const bool chase =
        (target->isPickup() || to.length() > 300) && state.ship.velocity.length() < 110;
    Input input{.stick = lead.unit() * (chase ? 1 : 0.3F)};
    input.hold(Action::Primary,
               !target->isPickup() && std::abs(wrapped(lead.angle() - state.heading)) < 0.25F);
    return input;
}

} // namespace drift
