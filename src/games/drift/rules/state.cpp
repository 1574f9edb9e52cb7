#include "games/drift/rules/state.h"

#include "core/enumtable.h"
#include "core/ranges.h"

namespace drift {

namespace {

struct Traits
{
    float radius = 0;
    int points = 0;
};

constexpr EnumTable<Thing::Kind, Traits> AllTraits{
    {Thing::Boulder, {50, 20}}, {Thing::Rock, {29, 50}},          {Thing::Pebble, {15, 100}},
    {Thing::Saucer, {20, 200}}, {Thing::SmallSaucer, {13, 1000}}, {Thing::Shot, {2}},
    {Thing::HostileShot, {3}},  {Thing::TripleFire, {15}},        {Thing::Shield, {15}},
    {Thing::Life, {15}},
};

} // namespace

float Thing::radius() const
{
    return AllTraits[kind].radius;
}

int Thing::points() const
{
    return AllTraits[kind].points;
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
