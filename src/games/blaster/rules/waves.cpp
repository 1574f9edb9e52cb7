#include "games/blaster/rules/waves.h"

#include "games/blaster/rules/behaviours.h"

namespace blaster {
namespace {

constexpr float RingRadius = 190;
constexpr float LineSpacing = 34;

Vec2 inField(Vec2 point, float margin)
{
    return {std::clamp(point.x, margin, tuning.field.x - margin),
            std::clamp(point.y, margin, tuning.field.y - margin)};
}

Vec2 placeFor(State &state, const Wave &wave)
{
    if (wave.where != Wave::Where::Random)
        return wave.where == Wave::Where::Player ? state.player.position : wave.point;
    for (;;) {
        const Vec2 place{state.random.between(0, tuning.field.x),
                         state.random.between(0, tuning.field.y)};
        if (distance(place, state.player.position) > RingRadius)
            return place;
    }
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
        announce(state, wave, i);
        --wave.repeats;
        wave.dueIn = std::max(0, wave.every - 1);
    }
}

void announce(State &state, const Wave &wave, int index)
{
    using enum Wave::Formation;
    const Traits &traits = traitsOf(wave.kind);
    const Vec2 centre = placeFor(state, wave);
    const Vec2 across = (state.player.position - centre).unit().perpendicular();
    const auto warning = [&] {
        // What comes right on top of the player gives the most time to get away.
        const bool onTop = wave.where == Wave::Where::Player || traits.boss;
        return stepsIn(
            onTop ? tuning.mostWarningSeconds
                  : state.random.between(tuning.leastWarningSeconds, tuning.mostWarningSeconds));
    };
    const int together = warning();

    for (int i = 0; i < wave.count; ++i) {
        const Vec2 spoke = Vec2::fromAngle(2 * Pi * float(i) / float(wave.count));
        Vec2 place = centre;
        if (wave.formation == Scatter)
            place = placeFor(state, wave);
        else if (wave.formation == Line)
            place += across * (LineSpacing * (float(i) - float(wave.count - 1) / 2));
        else
            place += spoke * (wave.formation == Ring ? RingRadius : 2 * traits.size);
        place = inField(place, traits.size);

        Vec2 heading = wave.formation == Line ? -across.perpendicular()
                                              : (state.player.position - place).unit();
        if (wave.formation == Burst || heading == Vec2{})
            heading = spoke;
        else if (wave.formation == Scatter && !traits.chase)
            heading = Vec2::fromAngle(state.random.between(-Pi, Pi));
        state.units.push_back(makeUnit(wave.kind, place, heading, index));
        state.units.back().warning = wave.formation == Scatter ? warning() : together;
    }
}

void announceEndless(State &state)
{
    using enum Kind;
    using enum Wave::Formation;
    const int n = ++state.endlessWave;
    const auto send = [&](Kind kind, int count, Wave::Formation formation = Scatter) {
        if (state.units.size() < tuning.mostUnits)
            announce(state, {.kind = kind, .count = count, .formation = formation}, -1);
    };

    constexpr Kind Guests[] = {Orange, Blue, Splitter, Dodger, Shielded};
    send(Red, std::min(40, 3 + n), n % 4 == 0 ? Line : Scatter);
    if (n >= 2)
        send(Guests[state.random.below(std::min(n - 1, 5))], std::min(12, 1 + n / 3));
    if (n % 2 == 1)
        send(Yellow, 8, Burst);
    if (n % 3 == 0)
        send(Gnat, n < 20 ? 3 * n * n : 1200);
    if (n % 10 == 0)
        send(n % 20 == 0 ? Hive : Warden, 1);
}

} // namespace blaster
