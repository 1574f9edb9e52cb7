#include "frames.h"
#include "games/blaster/blastergame.h"
#include "games/blaster/rules/waves.h"

namespace {

using namespace blaster;

/// A whole step of N units, of the first four kinds, and 200 bullets. Each begins from the same
/// state, so that the kills of one do not thin the next.
void step(benchmark::State &state)
{
    State start{.level = 1, .safeFor = 1000};
    for (const Kind kind : {Kind::Red, Kind::Orange, Kind::Yellow, Kind::Blue})
        announce(start, Field(), {.kind = kind, .count = int(state.range() / 4)}, -1,
                 Random(std::uint32_t(kind)));
    Random random(1);
    for (Unit &unit : start.units) {
        unit.warning = 0;
        unit.steerIn = 1 + random.below(unit.steerIn);
        unit.actIn = 1 + random.below(stepsIn(1));
    }
    for (int i = 0; i < 200; ++i) {
        const Vec2 position{random.between(0, 1000), random.between(0, 600)};
        start.bullets.push_back(
            {{position, Vec2::fromAngle(random.between(-Pi, Pi)) * tuning.bulletSpeed}, 10});
    }
    const Rules fresh(start);
    Rules rules = fresh;
    for ([[maybe_unused]] const auto _ : state) {
        state.PauseTiming();
        rules = fresh;
        state.ResumeTiming();
        benchmark::DoNotOptimize(rules.step({}).size());
    }
}

/// Endless play from the heaviest wave on, with a player who cannot be hurt.
void heaviest(benchmark::State &state)
{
    TestApp app(Options{.game = "blaster", .seed = 1, .autoplay = true}, {1000, 600});
    BlasterGame *game = app.game<BlasterGame>();
    if (game->restore(fields::write(State{.endlessWave = 59, .safeFor = 1'000'000})))
        state.SkipWithError("The wave did not load");
    timeFrames(state, app);
    state.counters["units_at_end"] = double(game->state().units.size());
}

BENCHMARK(step)->Name("blaster/step")->Arg(1000)->Arg(10000)->Unit(benchmark::kMicrosecond);
BENCHMARK(heaviest)->Name("frame/blaster/heaviest")->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
