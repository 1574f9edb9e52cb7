#include "input/recogniser/symbols.h"

namespace {

constexpr float FurthestMatch = 0.045F;
constexpr float MostBow = 0.15F; ///< Of a line, as a share of its length.
constexpr float MostTiltDegrees = 25;
constexpr float SmallestStroke = 14; ///< Across; anything less is a tap.

/// Angles are in degrees, clockwise from the right.
Path arc(float from, float to, Vec2 centre = {}, Vec2 radii = {1, 1})
{
    Path path;
    for (int i = 0; i <= 24; ++i) {
        const Vec2 way = Vec2::fromAngle(radians(maths::lerp(from, to, float(i) / 24)));
        path.push_back(centre + Vec2{way.x * radii.x, way.y * radii.y});
    }
    return path;
}

Path joined(Path first, const Path &second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// With its corners cut, as a quick hand cuts them.
Path rounded(Path path, float cut = 0.25F)
{
    for (int pass = 0; pass < 2; ++pass, cut = 0.25F) {
        Path smoother{path.front()};
        for (std::size_t i = 1; i < path.size(); ++i)
            smoother.insert(smoother.end(),
                            {lerp(path[i - 1], path[i], cut), lerp(path[i - 1], path[i], 1 - cut)});
        path = joined(smoother, {path.back()});
    }
    return path;
}

/// A curve through the points. Between so few samples a finger has seldom gone straight.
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
    return joined(path, {points.back()});
}

/// Nothing unless the stroke is straight. A line has no shape for the matcher to hold on to, only
/// wobble, so it is judged by its slope.
std::optional<Reading> readLine(std::span<const Vec2> points)
{
    const Vec2 chord = points.back() - points.front();
    const float length = chord.length();
    float walked = 0;
    float bow = 0;
    Vec2 last = points.front();
    for (const Vec2 point : points) {
        bow = std::max(bow, std::abs(cross(chord, point - points.front())) / (length * length));
        // In strides, so that a finger's tremor adds nothing.
        if (const float stride = distance(last, point); stride > length / 10) {
            walked += stride;
            last = point;
        }
    }
    if (!(length > 0 && bow <= MostBow && walked < 1.35F * length))
        return std::nullopt;
    const float slope = degrees(maths::atan2(std::abs(chord.y), std::abs(chord.x)));
    const float tilt = std::min(slope, 90 - slope);
    return tilt <= MostTiltDegrees
        ? Reading{slope < 45 ? Symbol::HLine : Symbol::VLine, 1 - tilt / MostTiltDegrees / 2}
        : Reading();
}

void addSymbols(Matcher &matcher)
{
    using enum Symbol;
    const auto add = [&](Symbol symbol, const Path &path) {
        matcher.learn(SymbolNames[int(symbol)], path, Matcher::Order::Any);
    };
    for (const float tilt : {-14.0F, 0.0F, 14.0F}) {
        for (const Symbol line : {HLine, VLine})
            add(line, posed(outlineOf(line), {1, 1}, tilt));
        for (const float width : {0.18F, 0.4F, 0.9F, 2.2F, 3.8F}) {
            for (const Symbol angle : {V, Caret})
                add(angle,
                    posed(outlineOf(angle), {width, 1},
                          width > 2 || width < 0.3F ? tilt / 2 : tilt));
        }
        for (const Symbol figure : {V, Caret, Z})
            add(figure, posed(rounded(outlineOf(figure)), {1, 1}, tilt));
        add(Z, posed(outlineOf(Z), {1, 1}, tilt));
        add(C, posed(outlineOf(C), {1, 1}, tilt));
        add(C, posed(arc(-80, -280), {1, 1}, tilt));
        add(Circle, posed(outlineOf(Circle), {1, tilt == 0 ? 1 : 0.7F}, 3 * tilt));
    }
    for (const float start : {0.0F, 90.0F, 180.0F, 270.0F})
        add(Circle, arc(start, start + 410));
}

/// Figures that come near a symbol without being one. A threshold alone would have to be too
/// strict.
void addDecoys(Matcher &matcher)
{
    const auto add = [&](const Path &path) {
        matcher.learn(SymbolNames[0], path, Matcher::Order::Any);
    };
    for (const Vec2 mirror : {Vec2{1, 1}, Vec2{-1, 1}}) {
        const auto addBoth = [&](const Path &path) { add(posed(path, mirror)); };
        for (const float slope : {0.66F, 1.0F, 1.5F})
            addBoth({{}, {1, slope}});
        for (const Vec2 tail : {Vec2{-0.3F, -0.35F}, {-0.3F, -0.5F}})
            addBoth({tail, {}, {0.8F, -1.2F}});                    // a tick
        addBoth({{-1, -1}, {-1, 1}, {1, 1}});                      // L
        addBoth({{-1, -1}, {1, -1}, {1, 1}});                      // 7
        addBoth({{1, -1}, {-1, 0}, {1, 1}});                       // <
        addBoth({{-1, 1}, {-1, -1}, {1, 1}, {1, -1}});             // N
        addBoth({{0.5F, -1}, {-0.5F, -1}, {-0.5F, 1}, {0.5F, 1}}); // [
        addBoth(rounded(
            {{0.5F, -1}, {0, -1}, {0, -0.1F}, {-0.4F, 0}, {0, 0.1F}, {0, 1}, {0.5F, 1}})); // {
        addBoth(rounded({{0.3F, -1}, {-0.3F, -1}, {-0.3F, 1}, {0.3F, 1}}, 0.12F)); // a quick [
        addBoth({{-1, 1}, {1, 1}, {-1, -1}, {-1, 1}}); // a right triangle
        addBoth(joined(arc(180, 400, {0, -0.5F}, {0.5F, 0.5F}), {{0, 0.2F}, {0, 1}})); // ?
    }
    add(posed(outlineOf(Symbol::C), {-1, 1}));
    add(posed(outlineOf(Symbol::Z), {-1, 1}));
    add(joined(arc(-30, -270, {0, -0.5F}, {0.7F, 0.5F}),
               arc(-90, 150, {0, 0.5F}, {0.7F, 0.5F}))); // S
    add({{-1, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}});
    for (const float up : {1.0F, -1.0F}) {
        add(posed({{0, -1}, {-1, 1}, {1, 1}, {0, -1}}, {1, up}));
        add(posed({{-1, -1}, {-0.5F, 1}, {0, -1}, {0.5F, 1}, {1, -1}}, {1, up})); // W
        add(posed(rounded({{-1, 1}, {0.5F, 0}, {0, -1.2F}, {-0.5F, 0}, {1, 1}}),
                  {1, up})); // a loop
    }
}

} // namespace

Path outlineOf(Symbol symbol)
{
    switch (symbol) {
    case Symbol::HLine:
        return {{-1, 0}, {1, 0}};
    case Symbol::VLine:
        return {{0, -1}, {0, 1}};
    case Symbol::V:
        return {{-0.85F, -0.9F}, {0, 0.9F}, {0.85F, -0.9F}};
    case Symbol::Caret:
        return {{-0.85F, 0.9F}, {0, -0.9F}, {0.85F, 0.9F}};
    case Symbol::Z:
        return {{-0.85F, -0.9F}, {0.85F, -0.9F}, {-0.85F, 0.9F}, {0.85F, 0.9F}};
    case Symbol::C:
        return arc(-50, -310, {0.15F, 0});
    case Symbol::Circle:
        return arc(-90, -450);
    case Symbol::None:
        break;
    }
    return {};
}

const Matcher &builtInMatcher()
{
    static const Matcher matcher = [] {
        Matcher made;
        addSymbols(made);
        addDecoys(made);
        return made;
    }();
    return matcher;
}

Reading readSymbol(std::span<const Vec2> points)
{
    if (std::ranges::none_of(
            points, [&](Vec2 point) { return distance(point, points.front()) >= SmallestStroke; }))
        return {};
    if (const std::optional<Reading> line = readLine(points))
        return *line;
    std::optional<Matcher::Match> match = builtInMatcher().nearest(points);
    const auto accepted = [&] {
        return match && match->label != SymbolNames[0] && match->distance <= FurthestMatch;
    };
    if (!accepted() && points.size() >= 5 && points.size() <= 8)
        match = builtInMatcher().nearest(splined(points));
    if (!accepted())
        return {};
    return {Symbol(std::ranges::find(SymbolNames, match->label) - SymbolNames.begin()),
            1 - std::sqrt(match->distance / FurthestMatch) / 2};
}
