// One stroke against sixteen templates, by the matcher and by the direction code.

#include "games/spells/rules/unsteadyhand.h"
#include "input/recogniser/directioncode.h"

#include <benchmark/benchmark.h>

namespace {

/// The seven symbols, and nine polygons of which every third is closed.
std::vector<Path> figures(Random &random)
{
    std::vector<Path> outlines;
    for (int symbol = 1; symbol < std::ssize(SymbolNames); ++symbol)
        outlines.push_back(outlineOf(Symbol(symbol)));
    while (outlines.size() < 16) {
        Path &polygon = outlines.emplace_back(3 + random.below(3));
        std::ranges::generate(polygon,
                              [&] { return Vec2{random.between(-1, 1), random.between(-1, 1)}; });
        if (outlines.size() % 3 == 0)
            polygon.push_back(polygon.front());
    }
    return outlines;
}

void readMany(benchmark::State &state, int samples, auto read)
{
    Random random(1);
    Matcher matcher;
    std::vector<Path> strokes;
    for (const Path &figure : figures(random)) {
        matcher.learn(std::to_string(strokes.size()), drawUnsteadily(figure, 70, random));
        for (int i = 0; i < 4; ++i)
            strokes.push_back(drawUnsteadily(figure, samples, random));
    }
    std::size_t next = 0;
    for ([[maybe_unused]] const auto _ : state)
        benchmark::DoNotOptimize(read(matcher, strokes[next++ % strokes.size()]));
}

void templates(benchmark::State &state)
{
    readMany(state, 70,
             [](const Matcher &matcher, const Path &stroke) { return matcher.nearest(stroke); });
}

void builtIn(benchmark::State &state)
{
    readMany(state, int(state.range()),
             [](const Matcher &, const Path &stroke) { return readSymbol(stroke); });
}

void directionCode(benchmark::State &state)
{
    readMany(state, 70,
             [](const Matcher &, const Path &stroke) { return DirectionCode::of(stroke); });
}

BENCHMARK(templates)->Name("recognise/16")->Unit(benchmark::kMicrosecond);
BENCHMARK(builtIn)
    ->Name("recognise/built-in")
    ->Arg(70)
    ->Arg(700)
    ->Arg(100'000)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(directionCode)->Name("recognise/direction-code")->Unit(benchmark::kMicrosecond);

} // namespace
