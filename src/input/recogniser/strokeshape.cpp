#include "input/recogniser/strokeshape.h"

#include <numeric>
#include <vector>

// The loops over a Row are plain and of fixed length, so that the compiler turns them into vector
// instructions.

namespace {

constexpr int N = StrokeShape::Segments;

constexpr float MostStretch =
    2; ///< Of the narrower axis. With more, the wobble of a straight line would become its shape.
constexpr float ClosedGap = 0.2F; ///< Between the ends, as a share of the length.
constexpr int Band = 8;           ///< How many segments one stroke may run ahead of the other.
constexpr float PlaceWeight = 0.15F;
constexpr float SlantWeight = 1.3F;
constexpr float StallCost = 0.1F; ///< For each segment that waits while the other stroke goes on.
constexpr float BendWeight = 0.1F;

using Outline = std::array<Vec2, N + 1>;

/// Evenly spaced points along the stroke, in a frame in which it is 1 long.
std::optional<Outline> resample(std::span<const Vec2> points)
{
    // In doubles, in which the square of any float still fits.
    const auto legAt = [&](std::size_t i) {
        const double dx = double(points[i].x) - points[i - 1].x;
        const double dy = double(points[i].y) - points[i - 1].y;
        return std::sqrt(dx * dx + dy * dy);
    };
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += legAt(i);
    if (length == 0 || !std::isfinite(length))
        return std::nullopt;

    const auto local = [&](Vec2 point) {
        return Vec2{float((double(point.x) - points[0].x) / length),
                    float((double(point.y) - points[0].y) / length)};
    };
    Outline outline{};
    int next = 1;
    double walked = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double leg = legAt(i);
        for (; next < N && next * length / N < walked + leg; ++next)
            outline[next] = lerp(local(points[i - 1]), local(points[i]),
                                 float((next * length / N - walked) / leg));
        walked += leg;
    }
    outline[N] = local(points.back());
    return outline;
}

} // namespace

std::optional<StrokeShape> StrokeShape::of(std::span<const Vec2> points)
{
    std::optional<Outline> outline = resample(points);
    if (!outline)
        return std::nullopt;

    const Vec2 centre = std::accumulate(outline->begin(), outline->end(), Vec2{}) / (N + 1);
    Vec2 variance;
    for (Vec2 &point : *outline) {
        point += -centre;
        variance += Vec2{point.x * point.x, point.y * point.y} / (N + 1);
    }
    const Vec2 spread{std::sqrt(variance.x), std::sqrt(variance.y)};
    const float larger = std::max({spread.x, spread.y, 1e-6F});
    const Vec2 unit{std::max(spread.x, larger / MostStretch),
                    std::max(spread.y, larger / MostStretch)};
    for (Vec2 &point : *outline)
        point = {point.x / unit.x, point.y / unit.y};

    // Spaced anew, since stretching has made the segments unequal.
    float length = 0;
    for (int i = 0; i < N; ++i)
        length += distance((*outline)[i], (*outline)[i + 1]);
    const Vec2 first = outline->front();
    const Outline even = resample(*outline).value_or(Outline{});

    StrokeShape shape;
    shape.closed = even.back().length() < ClosedGap;
    for (int i = 0; i < N; ++i) {
        const Vec2 middle = first + lerp(even[i], even[i + 1], 0.5F) * length;
        const Vec2 way = (even[i + 1] - even[i]).unit();
        shape.x[i] = middle.x;
        shape.y[i] = middle.y;
        shape.wayX[i] = way.x;
        shape.wayY[i] = way.y;
        shape.slantX[i] = way.x * way.x - way.y * way.y;
        shape.slantY[i] = 2 * way.x * way.y;
    }
    for (int i = 0; i < N; ++i) {
        const int before = std::max(0, i - 1);
        const int after = std::min(N - 1, i + 1);
        shape.bend[i] = distance({shape.wayX[before], shape.wayY[before]},
                                 {shape.wayX[after], shape.wayY[after]});
    }
    return shape;
}

StrokeShape StrokeShape::redrawn(int start, bool backwards) const
{
    StrokeShape shape = *this;
    for (Row *row : {&shape.x, &shape.y, &shape.wayX, &shape.wayY, &shape.slantX, &shape.slantY,
                     &shape.bend}) {
        if (backwards)
            std::ranges::reverse(*row);
        std::rotate(row->begin(), row->begin() + start, row->end());
    }
    for (int i = 0; backwards && i < N; ++i) {
        shape.wayX[i] = -shape.wayX[i];
        shape.wayY[i] = -shape.wayY[i];
    }
    return shape;
}

float StrokeShape::pictureDistance(const StrokeShape &other) const
{
    Row nearestToOthers;
    nearestToOthers.fill(1e9F);
    float sum = 0;
    for (int i = 0; i < N; ++i) {
        const float ownX = x[i], ownY = y[i];
        const float ownSlantX = SlantWeight * slantX[i], ownSlantY = SlantWeight * slantY[i];
        Row cost;
        for (int j = 0; j < N; ++j) {
            const float dx = ownX - other.x[j];
            const float dy = ownY - other.y[j];
            cost[j] = dx * dx + dy * dy - ownSlantX * other.slantX[j] - ownSlantY * other.slantY[j];
            nearestToOthers[j] = std::min(nearestToOthers[j], cost[j]);
        }
        std::array<float, N / 4> least;
        for (int j = 0; j < N / 4; ++j)
            least[j] = std::min(std::min(cost[j], cost[j + N / 4]),
                                std::min(cost[j + N / 2], cost[j + 3 * N / 4]));
        sum += std::accumulate(least.begin(), least.end(), 1e9F,
                               [](float a, float b) { return std::min(a, b); });
    }
    return std::max(0.0F,
                    std::accumulate(nearestToOthers.begin(), nearestToOthers.end(), sum) / (2 * N)
                        + SlantWeight);
}

float StrokeShape::movementDistance(const StrokeShape &other) const
{
    // Dynamic time warping, one row of the table at a time. Place j + 1 is for the other's segment
    // j.
    constexpr float Barred = 1e9F;
    std::array<float, N + 1> above;
    above.fill(Barred);
    above[0] = 0;
    for (int i = 0; i < N; ++i) {
        Row cost;
        Row reached;
        for (int j = 0; j < N; ++j) {
            const float dx = x[i] - other.x[j];
            const float dy = y[i] - other.y[j];
            const float kink = bend[i] - other.bend[j];
            cost[j] = 1 - wayX[i] * other.wayX[j] - wayY[i] * other.wayY[j]
                + PlaceWeight * (dx * dx + dy * dy) + BendWeight * kink * kink;
            reached[j] = std::min(above[j], above[j + 1] + StallCost) + cost[j];
        }
        const int first = std::max(0, i - Band);
        float left = above[first] = Barred;
        for (int j = first; j <= std::min(N - 1, i + Band); ++j)
            left = above[j + 1] = std::min(reached[j], left + (cost[j] + StallCost));
    }
    return std::max(0.0F, above[N] / N);
}

StrokeShape StrokeShape::alignedTo(const StrokeShape &other) const
{
    if (!closed || !other.closed)
        return redrawn(0, true);

    // Judged without warping, which is far cheaper and seldom picks another start.
    float bestFit = -1e9F;
    int bestStart = 0;
    bool bestBackwards = false;
    for (const bool backwards : {false, true}) {
        const StrokeShape own = redrawn(0, backwards);
        std::array<float, 2 * N> twiceX, twiceY;
        for (int i = 0; i < N; ++i) {
            twiceX[i] = twiceX[i + N] = own.x[i];
            twiceY[i] = twiceY[i + N] = own.y[i];
        }
        Row fit{};
        for (int i = 0; i < N; ++i) {
            for (int start = 0; start < N; ++start)
                fit[start] += twiceX[start + i] * other.x[i] + twiceY[start + i] * other.y[i];
        }
        if (const auto best = std::ranges::max_element(fit); *best > bestFit) {
            bestFit = *best;
            bestStart = int(best - fit.begin());
            bestBackwards = backwards;
        }
    }
    return redrawn(bestStart, bestBackwards);
}
