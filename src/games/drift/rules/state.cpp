#include "games/drift/rules/state.h"

#include "core/ranges.h"

namespace drift {

float Thing::radius() const
{
    constexpr float Radii[] = {50, 29, 15, 20, 13, 2, 3, 15, 15, 15};
    return Radii[kind];
}

Vec2 State::between(Vec2 from, Vec2 to) const
{
    const Vec2 way = to - from;
    return walled
        ? way
        : Vec2{std::remainder(way.x, tuning.field.x), std::remainder(way.y, tuning.field.y)};
}

bool State::isValid() const
{
    const auto inReach = [](const Body &body) {
        return within(body.position, 5000) && within(body.velocity, 5000);
    };
    const auto isValidEntry = [&](const Thing &thing) {
        return thing.kind <= Thing::Life && inReach(thing.body)
            && allTallies({thing.age, thing.look});
    };
    return inReach(ship) && within(heading, -7, 7) && within(lives, 0, 99)
        && within(wave, 0, 1'000'000)
        && allTallies({step, calmFor, deadFor, shieldFor, tripleFor, fireIn, hyperspaceIn, score,
                       shots, hits})
        && std::ranges::all_of(things, isValidEntry);
}

} // namespace drift
