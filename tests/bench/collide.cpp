// Index N moving squares anew, then query 200 bullets: our grid, and Boost.Geometry's packed
// R-tree.

#include "core/grid.h"
#include "core/random.h"

#include <benchmark/benchmark.h>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace {

constexpr float Half = 5;

/// Positions are worked out beforehand, so that only the index is timed. There are enough frames
/// that the processor cannot learn their branches.
struct Film
{
    struct Frame
    {
        std::vector<Vec2> squares;
        std::vector<Vec2> bullets;
    };

    explicit Film(std::int64_t count)
        : frames(64)
    {
        Random random(1);
        for (int i = 0; i < count + 200; ++i) {
            const Vec2 start{random.between(1000, 2000), random.between(600, 1200)};
            const Vec2 step = Vec2::fromAngle(random.between(-Pi, Pi)) * (i < count ? 3 : 6);
            for (int f = 0; f < 64; ++f) {
                const Vec2 at = start + step * float(f);
                (i < count ? frames[f].squares : frames[f].bullets)
                    .push_back({std::fmod(at.x, 1000.0F), std::fmod(at.y, 600.0F)});
            }
        }
    }

    void play(benchmark::State &state, auto countHits) const
    {
        std::size_t next = 0;
        for ([[maybe_unused]] const auto _ : state)
            benchmark::DoNotOptimize(countHits(frames[next++ % frames.size()]));
        state.counters["hits"] = double(countHits(frames.front()));
    }

    std::vector<Frame> frames;
};

void grid(benchmark::State &state)
{
    Grid index({}, {1000, 600}, 20);
    Film(state.range()).play(state, [&](const Film::Frame &frame) {
        index.refill(frame.squares.size(), [&](auto insert) {
            int id = 0;
            for (const Vec2 square : frame.squares)
                insert({square, Half, id++});
        });
        int hits = 0;
        index.queryEach(
            int(frame.bullets.size()),
            [&](int bullet) { return Grid::Box{frame.bullets[bullet], {Half, Half}}; },
            [&](int, const Grid::Entry &) { ++hits; });
        return hits;
    });
}

void rtree(benchmark::State &state)
{
    namespace geometry = boost::geometry;
    using Box = geometry::model::box<geometry::model::point<float, 2, geometry::cs::cartesian>>;
    using Value = std::pair<Box, int>;
    const auto boxAt = [](Vec2 at) {
        return Box({at.x - Half, at.y - Half}, {at.x + Half, at.y + Half});
    };
    std::vector<Value> values;
    std::vector<Value> found;
    Film(state.range()).play(state, [&](const Film::Frame &frame) {
        values.clear();
        for (int i = 0; i < std::ssize(frame.squares); ++i)
            values.emplace_back(boxAt(frame.squares[i]), i);
        const geometry::index::rtree<Value, geometry::index::linear<16>> index(values);
        found.clear();
        for (const Vec2 bullet : frame.bullets)
            index.query(geometry::index::intersects(boxAt(bullet)), std::back_inserter(found));
        return found.size();
    });
}

BENCHMARK(grid)->Name("collide/grid")->Arg(1000)->Arg(10000)->Unit(benchmark::kMicrosecond);
BENCHMARK(rtree)->Name("collide/rtree")->Arg(1000)->Arg(10000)->Unit(benchmark::kMicrosecond);

} // namespace
