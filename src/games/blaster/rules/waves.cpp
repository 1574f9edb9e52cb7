#include "games/blaster/rules/waves.h"

#include "games/blaster/rules/behaviours.h"

namespace blaster {
namespace {

Vec2 inField(Vec2 point, float margin)
{
    return {std::clamp(point.x, margin, tuning.field.x - margin),
            std::clamp(point.y, margin, tuning.field.y - margin)};
}

Vec2 placeFor(const State &state, const Wave &wave, Random &course)
{
    if (wave.where != Wave::Where::Random)
        return wave.where == Wave::Where::Player ? state.player.position : wave.point;
    Vec2 place{course.between(0, tuning.field.x), course.between(0, tuning.field.y)};
    // Moved, not drawn again, which would shift all that comes after.
    if (distance(place, state.player.position) <= tuning.ringRadius)
        place.x = std::fmod(place.x + tuning.field.x / 2, tuning.field.x);
    return place;
}

} // namespace

void runWaves(State &state)
{
    const auto gone = [&](int index) {
        return state.waves[index].repeats == 0
            && std::ranges::count(state.units, index, &Unit::wave) == 0;
    };
    for (int i = 0; i < std::ssize(state.waves); ++i) {
        Wave &wave = state.waves[i];
        if (wave.repeats == 0 || (wave.after >= 0 && !gone(wave.after)) || wave.dueIn-- > 0)
            continue;
        announce(state, wave, i, state.random.branch(i).branch(wave.repeats));
        --wave.repeats;
        wave.dueIn = std::max(0, wave.every - 1);
    }
}

void announce(State &state, const Wave &wave, int index, Random course)
{
    using enum Wave::Formation;
    const Traits &traits = traitsOf(wave.kind);
    const Vec2 centre = placeFor(state, wave, course);
    const Vec2 across = (state.player.position - centre).unit().perpendicular();
    const auto warning = [&] {
        // What comes right on top of the player gives the most time to get away.
        const bool onTop = wave.where == Wave::Where::Player || traits.boss;
        return stepsIn(onTop
                           ? tuning.mostWarningSeconds
                           : course.between(tuning.leastWarningSeconds, tuning.mostWarningSeconds));
    };
    const int together = warning();

    for (int i = 0; i < wave.count; ++i) {
        const Vec2 spoke = Vec2::fromAngle(2 * Pi * float(i) / float(wave.count));
        Vec2 place = centre;
        if (wave.formation == Scatter)
            place = placeFor(state, wave, course);
        else if (wave.formation == Line)
            place += across * (tuning.lineSpacing * (float(i) - float(wave.count - 1) / 2));
        else
            place += spoke * (wave.formation == Ring ? tuning.ringRadius : 2 * traits.size);
        place = inField(place, traits.size);

        Vec2 heading = wave.formation == Line ? -across.perpendicular()
                                              : (state.player.position - place).unit();
        if (wave.formation == Burst || heading == Vec2{})
            heading = spoke;
        else if (wave.formation == Scatter && !traits.chase)
            heading = Vec2::fromAngle(course.between(-Pi, Pi));
        state.units.push_back(makeUnit(wave.kind, place, heading, index));
        state.units.back().warning = wave.formation == Scatter ? warning() : together;
    }
}

void announceEndless(State &state)
{
    using enum Kind;
    using enum Wave::Formation;
    const int n = ++state.endlessWave;
    const Random course = state.random.branch(n);
    const auto send = [&](Kind kind, int count, Wave::Formation formation = Scatter) {
        if (state.units.size() < tuning.mostUnits)
            announce(state, {.kind = kind, .count = count, .formation = formation}, -1,
                     course.branch(int(kind)));
    };

    constexpr std::array Guests{Orange, Blue, Splitter, Dodger, Shielded};
    send(Red, std::min(tuning.mostReds, tuning.extraReds + n),
         n % tuning.wavesPerLine == 0 ? Line : Scatter);
    if (n > 1) {
        const Kind guest = Guests[Random(course).below(std::min(n - 1, int(Guests.size())))];
        send(guest, std::min(tuning.mostGuests, 1 + n / tuning.wavesPerGuest));
    }
    if (n % tuning.wavesPerBurst == 1)
        send(Yellow, tuning.burstSize, Burst);
    if (n % tuning.wavesPerSwarm == 0)
        send(Gnat,
             int(std::min<std::int64_t>(tuning.mostGnats,
                                        std::int64_t(n) * n * tuning.gnatsPerSquaredWave)));
    if (n % tuning.wavesPerBoss == 0)
        send(n / tuning.wavesPerBoss % 2 == 0 ? Hive : Warden, 1);
}

} // namespace blaster
