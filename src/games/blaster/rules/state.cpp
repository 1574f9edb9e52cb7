#include "games/blaster/rules/state.h"

#include "core/ranges.h"

#include <array>

namespace blaster {
namespace {

constexpr float Far = 5000;

template <typename Enum>
bool isNamed(Enum value)
{
    return value < Enum::Count;
}

bool isValidShape(const Shape &s)
{
    return isNamed(s.role) && within(s.centre, 2000) && within(s.half.x, 1, 1000)
        && within(s.half.y, 1, 1000) && within(s.round, 0, std::min(s.half.x, s.half.y))
        && within(s.angle, -7, 7) && within(s.spin, -7, 7) && within(s.swing, 1000)
        && within(s.period, 1, 600) && within(s.phase, 0, 1) && within(s.duty, 0, 1)
        && within(s.form, 0, 3);
}

bool isValidTerms(const Terms &t)
{
    return within(t.world, 1, 5) && t.shapes.size() <= 24
        && std::ranges::all_of(t.shapes, isValidShape) && within(t.start, Far) && isNamed(t.goal)
        && within(t.target, 1, MostScore) && within(t.seconds, 0, 600)
        && within(t.secondsPerCore, 0, 60) && within(t.beacon, 0, 100)
        && std::ranges::all_of(t.route, [](Vec2 point) { return within(point, Far); })
        && isNamed(t.firing) && within(t.gates, 0, 10)
        && std::ranges::all_of(t.weapons, isNamed<Weapon>) && within(t.haste, 0.5F, 2);
}

bool isValidGear(const Upgrades &u)
{
    return std::ranges::all_of(
               std::array{u.rate, u.spread, u.pierce, u.speed, u.life, u.bomb, u.magnet},
               [](int count) { return within(count, 0, 10); })
        && within(u.ship, 0, int(Ship::Count) - 1) && within(u.drone, 0, int(Drone::Count) - 1);
}

} // namespace

const Unit *State::boss() const
{
    const auto unit = std::ranges::find_if(
        units, [](const Unit &u) { return traitsOf(u.kind).boss.has_value(); });
    return unit == units.end() ? nullptr : &*unit;
}

bool State::isValid() const
{
    const auto inReach = [](const Body &body) {
        return within(body.position, Far) && within(body.velocity, Far);
    };
    const auto isWave = [&](int index) { return within(index, -1, int(waves.size()) - 1); };
    const auto isValidWave = [&](const Wave &w) {
        return isNamed(w.kind) && within(w.count, 1, 2000) && within(w.point, Far)
            && isWave(w.after) && (level > 0 || w.after < 0)
            && allTallies({w.dueIn, w.repeats, w.every});
    };
    const auto isValidUnit = [&](const Unit &u) {
        return isNamed(u.kind) && inReach(u.body) && isWave(u.wave) && within(u.line, 2)
            && allTallies(
                   {u.hitPoints, u.warning, u.steerIn, u.actIn, u.volley, u.flash, u.age, u.slot});
    };
    const auto isValidBullet = [&](const Bullet &b) {
        return inReach(b.body) && allTallies({b.hitPoints, b.attack, b.stepsLeft})
            && isNamed(b.weapon);
    };
    const auto isValidPickup = [&](const Pickup &p) {
        return inReach(p.body) && isTally(p.stepsLeft);
    };
    const auto isValidMarker = [](const Marker &m) {
        return isNamed(m.type) && within(m.place, Far) && allTallies({m.age, m.spent})
            && isNamed(m.weapon);
    };
    return within(level, 0, 100) && isValidTerms(terms) && within(endlessWave, 0, 1'000'000)
        && isValidGear(upgrades) && inReach(player) && within(aim, 2) && isNamed(weapon)
        && within(drone, Far) && within(course, 2) && within(turn, -200, 200) && within(guess, Far)
        && within(multiplier, 1, 1000) && within(lives, 0, 100) && within(cores, 0, 10'000)
        && std::ranges::all_of(courses, [](Vec2 noted) { return within(noted, 2); })
        && std::ssize(courses) <= tuning.longestLap + tuning.lapCourses && isTally(form)
        && isNamed(loss) && isNamed(killer)
        && allTallies({step, fireIn, safeFor, bombs, weaponFor, rightGuesses, markersMade,
                       dropsMade, score, bestMultiplier, coins, gems, kills, bestBlast, beaconHits,
                       bombsUsed, respawns, endedFor})
        && std::ranges::all_of(waves, isValidWave) && std::ranges::all_of(units, isValidUnit)
        && std::ranges::all_of(bullets, isValidBullet)
        && std::ranges::all_of(pickups, isValidPickup)
        && std::ranges::all_of(markers, isValidMarker);
}

} // namespace blaster
