#include "games/blaster/rules/state.h"

#include "core/ranges.h"

#include <array>

namespace blaster {

bool State::isValid() const
{
    const auto isKind = [](Kind kind) { return kind < Kind::Count; };
    const auto inReach = [](const Body &body) {
        return within(body.position, 5000) && within(body.velocity, 5000);
    };
    const auto isWave = [&](int index) { return within(index, -1, int(waves.size()) - 1); };
    const auto isValidWave = [&](const Wave &w) {
        return isKind(w.kind) && within(w.count, 1, 2000) && within(w.point, 5000)
            && isWave(w.after) && allTallies({w.dueIn, w.repeats, w.every});
    };
    const auto isValidUnit = [&](const Unit &u) {
        return isKind(u.kind) && inReach(u.body) && isWave(u.wave)
            && allTallies({u.hitPoints, u.warning, u.steerIn, u.actIn, u.volley, u.flash});
    };
    const auto isValidBullet = [&](const Bullet &b) {
        return inReach(b.body) && isTally(b.hitPoints);
    };
    const auto isValidPickup = [&](const Pickup &p) {
        return inReach(p.body) && isTally(p.stepsLeft);
    };
    return within(level, 0, 100) && within(endlessWave, 0, 1'000'000) && inReach(player)
        && within(aim, 2) && within(multiplier, 1, 1000) && within(lives, 0, 100)
        && allTallies({step, fireIn, safeFor, bombs, score, coins, kills, endedFor})
        && std::ranges::all_of(std::array{upgrades.rate, upgrades.spread, upgrades.pierce,
                                          upgrades.speed, upgrades.life, upgrades.bomb},
                               [](int count) { return within(count, 0, 10); })
        && std::ranges::all_of(waves, isValidWave) && std::ranges::all_of(units, isValidUnit)
        && std::ranges::all_of(bullets, isValidBullet)
        && std::ranges::all_of(pickups, isValidPickup);
}

} // namespace blaster
