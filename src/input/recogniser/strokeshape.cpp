#include "input/recogniser/strokeshape.h"

#include "input/recogniser/path.h"

#include <numeric>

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

} // namespace

template <int Size>
StrokeShape::Picture<Size> StrokeShape::Picture<Size>::of(std::span<const Vec2> outline)
{
    Picture picture;
    for (int i = 0; i < Size; ++i) {
        const Vec2 from = outline[i * N / Size];
        const Vec2 to = outline[(i + 1) * N / Size];
        const Vec2 way = (to - from).unit();
        picture.x[i] = (from.x + to.x) / 2;
        picture.y[i] = (from.y + to.y) / 2;
        picture.slantX[i] = way.x * way.x - way.y * way.y;
        picture.slantY[i] = 2 * way.x * way.y;
    }
    return picture;
}

std::optional<StrokeShape> StrokeShape::of(std::span<const Vec2> points)
{
    Path outline = resampled(points, N + 1);
    if (outline.empty())
        return std::nullopt;

    const Vec2 centre = std::accumulate(outline.begin(), outline.end(), Vec2{}) / (N + 1);
    Vec2 variance;
    float covariance = 0;
    const float length = lengthOf(outline);
    for (Vec2 &point : outline) {
        point = (point - centre) / length;
        variance += Vec2{point.x * point.x, point.y * point.y} / (N + 1);
        covariance += point.x * point.y / (N + 1);
    }
    const Vec2 spread{std::sqrt(variance.x), std::sqrt(variance.y)};
    const float larger = std::max({spread.x, spread.y, 1e-6F});
    // Stretching a figure that leans would make it lean further.
    const float lean = covariance * covariance / std::max(variance.x * variance.y, 1e-12F);
    const float least = larger * maths::lerp(1 / MostStretch, 1.0F, 0.7F * lean);
    const Vec2 unit{std::max(spread.x, least), std::max(spread.y, least)};
    for (Vec2 &point : outline)
        point = {point.x / unit.x, point.y / unit.y};

    // Spaced anew, since stretching has made the segments unequal.
    const Path even = resampled(outline, N + 1);
    if (even.empty())
        return std::nullopt;

    StrokeShape shape;
    shape.picture = Picture<N>::of(even);
    shape.sketch = Picture<N / 2>::of(even);
    shape.closed = distance(even.front(), even.back()) < ClosedGap * lengthOf(outline);
    for (int i = 0; i < N; ++i) {
        const Vec2 middle = lerp(even[i], even[i + 1], 0.5F);
        const Vec2 way = (even[i + 1] - even[i]).unit();
        shape.x[i] = middle.x;
        shape.y[i] = middle.y;
        shape.wayX[i] = way.x;
        shape.wayY[i] = way.y;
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
    for (Row *row : {&shape.x, &shape.y, &shape.wayX, &shape.wayY, &shape.bend}) {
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

template <int Size>
float StrokeShape::Picture<Size>::distanceTo(const Picture &other) const
{
    std::array<float, Size> nearestToOthers;
    nearestToOthers.fill(1e9F);
    float sum = 0;
    for (int i = 0; i < Size; ++i) {
        const float ownX = x[i], ownY = y[i];
        const float ownSlantX = SlantWeight * slantX[i], ownSlantY = SlantWeight * slantY[i];
        std::array<float, Size> cost;
        for (int j = 0; j < Size; ++j) {
            const float dx = ownX - other.x[j];
            const float dy = ownY - other.y[j];
            cost[j] = dx * dx + dy * dy - ownSlantX * other.slantX[j] - ownSlantY * other.slantY[j];
            nearestToOthers[j] = std::min(nearestToOthers[j], cost[j]);
        }
        constexpr int Quarter = Size / 4;
        std::array<float, Quarter> least;
        for (int j = 0; j < Quarter; ++j)
            least[j] = std::min(std::min(cost[j], cost[j + Quarter]),
                                std::min(cost[j + 2 * Quarter], cost[j + 3 * Quarter]));
        sum += std::accumulate(least.begin(), least.end(), 1e9F,
                               [](float a, float b) { return std::min(a, b); });
    }
    sum = std::accumulate(nearestToOthers.begin(), nearestToOthers.end(), sum);
    return std::max(0.0F, sum / (2 * Size) + SlantWeight);
}

float StrokeShape::pictureDistance(const StrokeShape &other) const
{
    return picture.distanceTo(other.picture);
}

float StrokeShape::sketchDistance(const StrokeShape &other) const
{
    return sketch.distanceTo(other.sketch);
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
