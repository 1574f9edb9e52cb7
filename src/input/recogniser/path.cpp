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
        for (; ahead < leg && std::ssize(path) < count - 1; ahead += step)
            path.push_back(lerp(points[i - 1], points[i], ahead / leg));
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
