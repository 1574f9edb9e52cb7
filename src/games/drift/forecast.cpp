#include "games/drift/forecast.h"

namespace drift {
namespace {

bool meetsRock(const State &state, Vec2 place, float seconds)
{
    return std::ranges::any_of(state.things, [&](const Thing &thing) {
        const Vec2 then = thing.body.position + thing.body.velocity * seconds;
        return thing.isRock()
            && float(std::max(thing.wait, state.shieldFor)) * StepSeconds < seconds
            && state.between(place, then).length() < thing.radius() + tuning.shipRadius;
    });
}

} // namespace

Forecast::Forecast(const State &state, Body ship)
    : end(ship)
{
    constexpr int SlicesPerDot = 4;
    constexpr float SliceSeconds = 1.0F / 40;
    for (int i = 1; i <= MostDots * SlicesPerDot && !contact && !state.hovers(); ++i) {
        state.coast(end, SliceSeconds);
        const Boundary::Fate fate =
            confine(end, state.edges(), tuning.shipRadius, tuning.restitution);
        if (fate == Boundary::Fate::Regenerates)
            end.position = state.layout.start;
        if (fate == Boundary::Fate::Removed) {
            end.position = end.position - end.velocity.unit() * 16;
            contact = Contact::Crashes;
        } else if (const Planet *planet = state.planetAt(end.position, tuning.shipRadius)) {
            contact = state.contactOf(end, *planet);
        } else if (i % SlicesPerDot == 0) {
            dots.push_back(end.position);
            const float seconds = float(i) * SliceSeconds;
            if (!collision && seconds <= 1 && meetsRock(state, end.position, seconds))
                collision = end.position;
        }
    }
    if (state.isAt(Task::Land)) {
        const Body &judged = contact && contact != Contact::Rebounds ? end : ship;
        dial = distance(judged.velocity, state.padOf(state.task()).body.velocity)
            / tuning.landingSpeed;
    }
}

} // namespace drift
