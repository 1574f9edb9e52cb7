#include "games/blaster/rules/waves.h"

#include "core/ranges.h"
#include "games/blaster/rules/behaviours.h"

namespace blaster {
namespace {

Vec2 placeFor(const State &state, const Field &field, const Wave &wave, Random &course)
{
    if (wave.where != Wave::Where::Random)
        return wave.where == Wave::Where::Player ? state.player.position : wave.point;
    // With a stream of its own, so that the number of tries shifts nothing that comes after.
    const float girth = wave.formation >= Wave::Formation::Flock
        ? tuning.flockSpacing * std::sqrt(float(wave.count)) / 2
        : 0;
    return anyPlace(state, field, tuning.ringRadius + girth, traitsOf(wave.kind).size + girth,
                    Random(course.next()));
}

/// Clockwise from the top left, and round again.
Vec2 cornerOf(int number)
{
    return {number % 4 == 1 || number % 4 == 2 ? tuning.field.x : 0,
            number % 4 >= 2 ? tuning.field.y : 0};
}

bool isInTheWay(const State &state, Vec2 place, Kind kind)
{
    const bool nearBeacon = distance(place, tuning.field / 2) < tuning.ringRadius;
    return kind == Kind::Raider && state.terms.beacon > 0 && nearBeacon;
}

} // namespace

Vec2 anyPlace(const State &state, const Field &field, float away, float berth, Random tries)
{
    Vec2 best;
    float leastFault = 1e9F;
    for (int i = 0; i < 16 && leastFault > 0; ++i) {
        const float x = tries.between(0, tuning.field.x);
        const Vec2 place{x, tries.between(0, tuning.field.y)};
        const float cramp = berth - std::min(field.room(place), field.safety(place, 1e3F));
        const float fault = 4 * std::max(0.0F, cramp)
            + std::max(0.0F, away - distance(place, state.player.position));
        if (fault < leastFault) {
            leastFault = fault;
            best = place;
        }
    }
    return field.inside(best, std::min(berth, 2 * tuning.playerBerth));
}

void runWaves(State &state, const Field &field)
{
    const auto gone = [&](int index) {
        return state.waves[index].repeats == 0
            && std::ranges::none_of(state.units, [index](const Unit &unit) {
                   return unit.wave == index && !traitsOf(unit.kind).minor;
               });
    };
    for (int i = 0; i < std::ssize(state.waves); ++i) {
        Wave &wave = state.waves[i];
        if (wave.repeats == 0 || (wave.after >= 0 && !gone(wave.after)) || wave.dueIn-- > 0)
            continue;
        if (state.units.size() < tuning.mostUnits)
            announce(state, field, wave, state.level > 0 ? i : -1,
                     state.random.branch(state.endlessWave).branch(i).branch(wave.repeats));
        --wave.repeats;
        wave.dueIn = std::max(0, wave.every - 1);
    }
}

void announce(State &state, const Field &field, const Wave &wave, int index, Random course)
{
    using enum Wave::Formation;
    const Traits &traits = traitsOf(wave.kind);
    const Vec2 centre = placeFor(state, field, wave, course);
    const Vec2 towards = (state.player.position - centre).unit();
    const int side = course.below(4);
    const bool scattered = wave.formation == Scatter || wave.formation == Corners;

    for (int i = 0; i < wave.count; ++i) {
        const Vec2 spoke = Vec2::fromAngle(2 * Pi * float(i) / float(wave.count));
        Vec2 place = centre;
        Vec2 heading;
        switch (wave.formation) {
        case Scatter:
            place = placeFor(state, field, wave, course);
            if (isInTheWay(state, place, wave.kind))
                place.x = place.x < tuning.field.x / 2 ? 0 : tuning.field.x;
            if (!traits.chase)
                heading = Vec2::fromAngle(course.between(-Pi, Pi));
            break;
        case Burst:
            place += spoke * (2 * traits.size);
            heading = spoke;
            break;
        case Ring:
            place += spoke * tuning.ringRadius;
            break;
        case Line:
            place += towards.perpendicular()
                * (tuning.lineSpacing * (float(i) - float(wave.count - 1) / 2));
            heading = towards;
            break;
        case Corners:
            place = field.inside(cornerOf(side + i), tuning.cornerSpread);
            place += Vec2::fromAngle(course.between(-Pi, Pi))
                * (tuning.cornerSpread * float(i % 3 + 1) / 3);
            break;
        case Sweep:
            place = lerp(cornerOf(side), cornerOf(side + 1), (float(i) + 0.5F) / float(wave.count));
            heading = (cornerOf(side + 1) - cornerOf(side)).unit().perpendicular();
            break;
        case Flock:
            // As the seeds of a sunflower lie.
            place += Vec2::fromAngle(2.4F * float(i))
                * (0.55F * tuning.flockSpacing * std::sqrt(float(i)));
            heading = towards;
            break;
        case Wedge: {
            const int row = int((std::sqrt(8 * float(i) + 1) - 1) / 2);
            const int file = i - row * (row + 1) / 2;
            place += (towards.perpendicular() * (float(file) - float(row) / 2)
                      - towards * (0.85F * float(row - 2)))
                * tuning.flockSpacing;
            heading = towards;
            break;
        }
        case Ranks: {
            const int files = 1 + int(std::sqrt(2 * float(wave.count)));
            const int rank = i / files;
            heading = std::abs(towards.x) > std::abs(towards.y)
                ? Vec2{std::copysign(1.0F, towards.x), 0}
                : Vec2{0, std::copysign(1.0F, towards.y)};
            place += (heading.perpendicular() * (float(i % files) - float(files - 1) / 2)
                      - heading * float(rank - 1))
                * tuning.flockSpacing;
            break;
        }
        case Shoal: {
            // Two rings, which swim round before they turn on the ship.
            const float radius =
                tuning.flockSpacing * (float(wave.count) / (4 * Pi) + float(i % 2));
            place += spoke * std::min(radius, tuning.ringRadius);
            heading = spoke.perpendicular();
            break;
        }
        case Star: {
            constexpr int Rays = 6;
            const int out = 1 + i / Rays;
            place += Vec2::fromAngle(2 * Pi * float(i % Rays) / Rays)
                * (0.85F * tuning.flockSpacing * float(out));
            heading = towards;
            break;
        }
        }
        place = field.inside(place, traits.size / 2 + 4);
        if (heading == Vec2{})
            heading = Vec2::fromAngle((state.player.position - place).angle());

        Unit unit = makeUnit(wave.kind, place, heading, index);
        const float seconds = course.between(tuning.leastWarningSeconds, tuning.mostWarningSeconds);
        // What comes near the player gives the most time to get away.
        const bool close = distance(place, state.player.position) < tuning.ringRadius / 2;
        unit.warning = stepsIn(traits.boss               ? tuning.entranceSeconds
                                   : scattered && !close ? seconds
                                                         : tuning.mostWarningSeconds);
        unit.slot = i;
        state.units.push_back(unit);
        addParts(unit, state.units);
    }
}

int enemiesLeft(const State &state)
{
    std::int64_t left = std::ranges::count_if(
        state.units, [](const Unit &unit) { return !traitsOf(unit.kind).minor; });
    for (const Wave &wave : state.waves)
        left += std::int64_t(wave.count) * wave.repeats;
    return int(std::min<std::int64_t>(left, MostScore));
}

void planEndless(State &state)
{
    using enum Kind;
    using enum Wave::Formation;
    const int n = ++state.endlessWave * (state.terms.seconds > 0 ? tuning.blitzHeadStart : 1);
    Random course = state.random.branch(-n);
    state.waves.clear();
    for (Unit &unit : state.units)
        unit.wave = -1;
    const auto send = [&](Kind kind, int count, Wave::Formation formation, float at,
                          int repeats = 1) {
        state.waves.push_back({.kind = kind,
                               .count = count,
                               .formation = formation,
                               .dueIn = stepsIn(at),
                               .repeats = repeats,
                               .every = stepsIn(tuning.waveSeconds) / repeats});
    };

    const int reds = std::min(tuning.mostReds, tuning.extraReds + n);
    const int guests = std::min(tuning.mostGuests, 2 + n / tuning.wavesPerGuest);
    if (state.terms.firing == Firing::Never) {
        send(Red, tuning.extraReds + std::min(tuning.mostReds, n / tuning.pacifistWavesPerRed),
             Corners, 0, 3);
        send(Mote, std::min(tuning.mostFlock, tuning.pacifistFlock + 2 * n), Flock, 0, 2);
        if (n % tuning.wavesPerGuest == 0)
            send(Cutter, guests, Corners, 4);
        return;
    }

    constexpr std::array Guests{Orange, Splitter, Blue,   Dodger, Snake,  Shielded, Cutter,
                                Thief,  Layer,    Sniper, Ghost,  Mortar, Nest};
    constexpr std::array Bosses{Warden, Hive, Wyrm, Maw, Sovereign};
    send(Red, reds, n % 2 == 0 ? Corners : Scatter, 0, 2);
    constexpr std::array<std::pair<Kind, Wave::Formation>, 5> Swarms{
        {{Mote, Flock}, {Bee, Wedge}, {Rivet, Ranks}, {Minnow, Shoal}, {Glint, Star}}};
    const auto [fodder, formation] =
        Swarms[(state.endlessWave - 1) / tuning.wavesPerSwarm % Swarms.size()];
    // A gun that fires only some of the time is given less to begin with.
    const bool zoned = state.terms.firing == Firing::InZones;
    send(fodder,
         std::min(tuning.mostFlock, (zoned ? tuning.leastZonesFlock : tuning.leastFlock) + n),
         formation, 0, 2);
    if (const int rush = tuning.openingRush - tuning.rushLessPerWave * n; rush > 0 && !zoned) {
        send(Mote, rush, Corners, 0.5F, 3);
        send(Mote, rush / 2, Sweep, 2, 2);
    }
    for (const float at : {2.0F, 6.0F}) {
        const Kind guest = Guests[course.below(std::min(n, int(Guests.size())))];
        const Traits &traits = traitsOf(guest);
        send(guest, traits.fire || traits.tail ? guests / 2 : guests, Scatter, at);
    }
    if (n % tuning.wavesPerSweep == 0)
        send(n % (2 * tuning.wavesPerSweep) == 0 ? Rocket : Yellow, tuning.sweepSize, Sweep, 3);
    if (n % tuning.wavesPerSwarm == 0)
        send(Gnat,
             int(std::min<std::int64_t>(tuning.mostGnats,
                                        std::int64_t(n) * n / tuning.wavesPerSwarm + n)),
             Scatter, 0);
    if (state.endlessWave % tuning.wavesPerBoss == 0 && !state.boss())
        send(Bosses[(state.endlessWave / tuning.wavesPerBoss - 1) % Bosses.size()], 1, Scatter, 0);
}

} // namespace blaster
