// One step of N balls under gravity and wind: bouncing without loss, as a fountain, and at rest on
// the floor, where every one of them touches a wall.

#include "games/lab/rules/ballpit.h"

#include <benchmark/benchmark.h>

namespace {

void step(benchmark::State &state, Boundary::Rule rule, float restitution)
{
    lab::BallPit pit;
    pit.set({.rule = rule,
             .size = {1000, 600},
             .count = int(state.range()),
             .acceleration = {20, 600},
             .restitution = restitution});
    for (int i = 0; i < 600; ++i)
        pit.step(1.0F / 60);
    for ([[maybe_unused]] const auto _ : state)
        pit.step(1.0F / 60);
}

BENCHMARK_CAPTURE(step, , Boundary::Bounce, 1)
    ->Name("particles/step")
    ->Arg(5000)
    ->Arg(50'000)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, , Boundary::Regenerate, 1)
    ->Name("particles/fountain")
    ->Arg(50'000)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(step, , Boundary::Bounce, 0.3F)
    ->Name("particles/resting")
    ->Arg(50'000)
    ->Unit(benchmark::kMicrosecond);

} // namespace
