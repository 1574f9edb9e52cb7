// A whole step of N snakes, born 100 segments long, with all three kinds of bot thinking.

#include "games/arena/rules/players.h"

#include <benchmark/benchmark.h>

namespace {

using namespace arena;

void step(benchmark::State &state)
{
    const int count = int(state.range());
    Snake model;
    while (model.segments() < 100)
        ++model.mass;
    World world({.drivers = mixOfBots(count, 34, 33),
                 .seed = 1,
                 .foodPerSnake = 10,
                 .birthMass = model.mass});
    std::vector<Command> commands(count);
    const auto advance = [&] {
        driveBots(world, commands);
        world.step(commands);
    };
    // Past the time in which newborns are intangible.
    for (int i = 0; i < tuning.shieldSteps; ++i)
        advance();
    // The same ten seconds over and over, so that the load does not depend on how long the run is.
    const World start = world;
    for ([[maybe_unused]] const auto _ : state) {
        if (world.state().step == start.state().step + 600)
            world = start;
        advance();
    }

    const State &end = world.state();
    state.counters["alive"] = double(std::ranges::count(end.snakes, true, &Snake::alive));
    state.counters["food"] = double(end.food.size());
}

BENCHMARK(step)->Name("arena/step")->Arg(50)->Arg(500)->Arg(5000)->Unit(benchmark::kMicrosecond);

} // namespace
