#include "input/recogniser/line.h"

namespace {

constexpr float MostBow = 0.15F; ///< Like the next three, a share of the length.
constexpr float MostDetour = 0.14F;
constexpr float MostHook = 0.24F;
constexpr float MostHooks = 0.32F; ///< Both together.
constexpr float Tremor = 1.5F;     ///< In pixels.
constexpr Line NoLine{.crookedness = 1e3F};

Line lineThrough(const Path &path)
{
    const Vec2 chord = path.back() - path.front();
    const float length = chord.length();
    if (!(length > 0))
        return NoLine;
    float bow = 0;
    for (const Vec2 point : path)
        bow = std::max(bow, std::abs(cross(chord, point - path.front())) / length - Tremor);
    // In strides, so that a finger's tremor adds nothing.
    const float detour =
        lengthOf(resampled(path, int(std::clamp(length / 8, 4.0F, 16.0F)))) - length;
    return {degrees(chord.angle()), std::max(bow / MostBow, detour / MostDetour) / length};
}

} // namespace

Line Line::of(std::span<const Vec2> points)
{
    const Path whole = unhooked(points, 0);
    if (whole.empty())
        return NoLine;
    Line best = lineThrough(whole);
    const float length = lengthOf(whole);
    const Path cropped = unhooked(whole, MostHook);
    // A hook may have a hook of its own.
    for (const Path &path :
         {unhooked(whole, MostHook / 2), cropped, unhooked(cropped, MostHook / 2)}) {
        if (path.empty())
            continue;
        Line line = lineThrough(path);
        const float cut = 1 - lengthOf(path) / length;
        const float hook =
            std::max(distance(whole.front(), path.front()), distance(whole.back(), path.back()))
            / length;
        // The more that is cut off, the straighter the rest has to be.
        line.crookedness =
            std::max({line.crookedness * (1 + 2 * cut), hook / MostHook, cut / MostHooks});
        if (line.crookedness < best.crookedness)
            best = line;
    }
    return best;
}
