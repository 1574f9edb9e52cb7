#include "games/blaster/state.h"

#include "core/ranges.h"

namespace blaster {

bool State::valid() const
{
    const auto isKind = [](Kind kind) { return std::size_t(kind) < allTraits.size(); };
    const auto inReach = [](const Body &body) {
        return within(body.position, 5000) && within(body.velocity, 5000);
    };
    const auto isWave = [&](int index) { return within(index, -1, int(waves.size()) - 1); };
    const auto soundWave = [&](const Wave &w) {
        return isKind(w.kind) && within(w.count, 1, 2000) && within(w.point, 5000)
            && isWave(w.after) && allTallies({w.dueIn, w.repeats, w.every});
    };
    const auto soundUnit = [&](const Unit &u) {
        return isKind(u.kind) && inReach(u.body) && isWave(u.wave)
            && allTallies({u.hitPoints, u.warning, u.steerIn, u.actIn, u.volley, u.flash});
    };
    const auto soundBullet = [&](const Bullet &b) {
        return inReach(b.body) && isTally(b.hitPoints);
    };
    const auto soundPickup = [&](const Pickup &p) {
        return inReach(p.body) && isTally(p.stepsLeft);
    };
    return within(level, 0, 100) && within(endlessWave, 0, 1'000'000) && inReach(player)
        && within(aim, 2) && within(multiplier, 1, 1000) && within(lives, 0, 100)
        && allTallies({step, fireIn, safeFor, bombs, score, coins, kills, endedFor})
        && std::ranges::all_of(
               Wares, [&](const Ware &ware) { return within(upgrades.*ware.upgrade, 0, 10); })
        && std::ranges::all_of(waves, soundWave) && std::ranges::all_of(units, soundUnit)
        && std::ranges::all_of(bullets, soundBullet) && std::ranges::all_of(pickups, soundPickup);
}

} // namespace blaster
