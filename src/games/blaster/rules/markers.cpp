// The part of Rules that lays out gates, zones, cores and crates, and answers the ship's touch.

#include "core/ranges.h"
#include "games/blaster/rules/rules.h"
#include "games/blaster/rules/waves.h"

namespace blaster {

void Rules::addMarkers()
{
    using enum Marker::Type;
    State &s = m_state;
    const Terms &terms = s.terms;
    const auto count = [&](Marker::Type type) {
        return std::ranges::count(s.markers, type, &Marker::type);
    };
    const auto add = [&](Marker::Type type, float away) -> Marker & {
        const Random course = s.random.branch(-1'000'000).branch(s.markersMade++);
        Vec2 place;
        const auto isNear = [&](const Marker &other) {
            return distance(other.place, place) < 2 * tuning.zoneRadius;
        };
        for (int tries = 0; tries == 0 || (tries < 6 && std::ranges::any_of(s.markers, isNear));
             ++tries)
            place = anyPlace(s, m_field, away, tuning.markerBerth, course.branch(tries));
        s.markers.push_back({type, place});
        return s.markers.back();
    };

    if (terms.goal == Goal::Cores && count(Core) == 0) {
        Marker &core = add(Core, tuning.coreDistance);
        if (!terms.route.empty())
            core.place = terms.route[s.cores % terms.route.size()];
    }
    if (s.step % stepsIn(tuning.markerSeconds) == 1) {
        if (count(Gate) < terms.gates)
            add(Gate, tuning.ringRadius);
        if (terms.firing == Firing::InZones && count(Zone) < tuning.zones) {
            Marker &zone = add(Zone, tuning.ringRadius);
            if (s.step == 1 && s.level == 0)
                zone.place = terms.start;
        }
    }
    constexpr int CrateSteps = stepsIn(tuning.crateEverySeconds);
    if (!terms.weapons.empty() && s.step % CrateSteps == stepsIn(tuning.firstCrateSeconds))
        add(Crate, tuning.ringRadius).weapon =
            terms.weapons[s.step / CrateSteps % terms.weapons.size()];
}

bool Rules::useMarker(Marker &marker)
{
    State &s = m_state;
    const Vec2 offset = s.player.position - marker.place;
    ++marker.age;
    marker.place = m_field.inside(marker.place, tuning.playerBerth);
    switch (marker.type) {
    case Marker::Type::Gate: {
        const Vec2 arm = marker.arm();
        const Vec2 nearest = arm * std::clamp(dot(offset, arm) / arm.lengthSquared(), -1.0F, 1.0F);
        if (distance(offset, nearest) > tuning.gateReach)
            return true;
        blast(marker.place, tuning.gateBlast);
        return false;
    }
    case Marker::Type::Zone:
        if (marker.spent == 0 && offset.length() >= marker.radius())
            return true;
        if (++marker.spent == 1)
            m_events.push_back({EventId::EnteredZone, marker.place});
        return marker.shareLeft() > 0;
    case Marker::Type::Core:
        if (offset.length() > tuning.coreReach)
            return true;
        ++s.cores;
        s.score = std::min(MostScore, s.score + tuning.corePoints * s.multiplier);
        m_events.push_back({EventId::Core, marker.place, s.terms.secondsPerCore});
        return false;
    default:
        if (offset.length() > tuning.crateReach)
            return marker.age < stepsIn(tuning.crateSeconds);
        s.weapon = marker.weapon;
        s.weaponFor = stepsIn(tuning.weaponSeconds);
        m_events.push_back({EventId::Armed, marker.place, 0, int(marker.weapon)});
        return false;
    }
}

} // namespace blaster
