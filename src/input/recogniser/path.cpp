#include "input/recogniser/path.h"

float lengthOf(std::span<const Vec2> points)
{
    float length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += distance(points[i - 1], points[i]);
    return length;
}

Path resampled(std::span<const Vec2> points, int count)
{
    const float step = lengthOf(points) / float(count - 1);
    if (!std::isnormal(step))
        return {};
    Path path;
    path.reserve(count);
    float ahead = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const float leg = distance(points[i - 1], points[i]);
        while (ahead < leg && std::ssize(path) < count - 1) {
            path.push_back(lerp(points[i - 1], points[i], ahead / leg));
            ahead += step;
        }
        ahead -= leg;
    }
    path.resize(count, points.back());
    return path;
}

Path fitted(Path path)
{
    if (path.empty())
        return path;
    const auto [left, right] = std::ranges::minmax(path, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(path, {}, &Vec2::y);
    const Vec2 half = Vec2{right.x - left.x, bottom.y - top.y} / 2;
    for (Vec2 &point : path)
        point = (point - Vec2{left.x, top.y} - half) / std::max({half.x, half.y, 1e-30F});
    return path;
}

Path posed(Path path, Vec2 stretch, float tiltDegrees)
{
    const Vec2 right = Vec2::fromAngle(radians(tiltDegrees));
    for (Vec2 &point : path)
        point = right * (point.x * stretch.x) + right.perpendicular() * (point.y * stretch.y);
    return path;
}

Path unhooked(std::span<const Vec2> points, float longest)
{
    constexpr int Steps = 64;
    constexpr int Reach = 4; // How many steps show where the stroke goes after a corner.
    Path path = resampled(points, Steps + 1);
    for (int end = 0; end < 2 && !path.empty(); ++end) {
        int corner = 0;
        float sharpest = 0.7F; // The cosine of the least turn that makes a corner.
        for (int i = 1; i <= int(longest * Steps); ++i) {
            const float turn = dot((path[i] - path[std::max(0, i - Reach)]).unit(),
                                   (path[i + Reach] - path[i]).unit());
            if (turn < sharpest) {
                sharpest = turn;
                corner = i;
            }
        }
        path.erase(path.begin(), path.begin() + corner);
        std::ranges::reverse(path);
    }
    return path;
}

Path unhookedFigure(std::span<const Vec2> points)
{
    constexpr float OfLength = 0.1F;
    constexpr float OfSize = 0.18F;
    const float lengthInSizes = lengthOf(fitted({points.begin(), points.end()})) / 2;
    return unhooked(points, std::min(OfLength, OfSize / lengthInSizes));
}

Path splined(std::span<const Vec2> points)
{
    const auto last = int(points.size()) - 1;
    const bool closed =
        distance(points.front(), points.back()) < distance(points[0], points[1]) / 2;
    const auto at = [&](int i) {
        return points[closed && (i < 0 || i > last) ? (i + last) % last : std::clamp(i, 0, last)];
    };
    Path path;
    for (int i = 0; i < last; ++i) {
        const Vec2 leave = at(i) + (at(i + 1) - at(i - 1)) / 4;
        const Vec2 reach = at(i + 1) - (at(i + 2) - at(i)) / 4;
        for (const float t : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F}) {
            const float s = 1 - t;
            path.push_back(at(i) * (s * s * s) + leave * (3 * s * s * t) + reach * (3 * s * t * t)
                           + at(i + 1) * (t * t * t));
        }
    }
    path.push_back(points.back());
    return path;
}
