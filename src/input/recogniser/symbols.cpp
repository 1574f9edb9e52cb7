#include "input/recogniser/symbols.h"

#include "input/recogniser/alphabet.h"

namespace {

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

Path spiral()
{
    Path path = arc(0, 600);
    for (std::size_t i = 0; i < path.size(); ++i)
        path[i] = path[i] * maths::lerp(1.0F, 0.2F, float(i) / float(path.size()));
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

/// The lines are left out, since they are read by their slope.
void addSymbols(std::vector<Pattern> &patterns)
{
    using enum Symbol;
    const auto add = [&](Symbol symbol, const Path &path, float tilt = 16) {
        patterns.push_back({symbol, path, tilt});
    };
    for (const auto &[angle, up] : {std::pair{V, 1.0F}, {Caret, -1.0F}}) {
        for (const float width : {0.18F, 0.45F, 0.9F})
            add(angle, posed(outlineOf(angle), {width, 1}));
        for (const float width : {2.2F, 3.8F})
            add(angle, posed(outlineOf(angle), {width, 1}), 8);
        add(angle, rounded(outlineOf(angle)));
        add(angle, posed(rounded(outlineOf(angle)), {0.5F, 1}));
        for (const float side : {-1.0F, 1.0F}) {
            for (const float width : {0.3F, 0.6F}) // One arm is longer.
                add(angle, posed({{-1, -1}, {0, 0}, {1.8F, -1.8F}}, {side * width, up}), 8);
        }
        const Path flared{{-1, -1}, {-0.3F, -0.6F}, {0, 1}, {0, 1}, {0.3F, -0.6F}, {1, -1}};
        add(angle, posed(rounded(flared), {0.8F, up}));
    }
    add(Z, outlineOf(Z));
    add(Z, rounded(outlineOf(Z)));
    add(Z, posed(outlineOf(Z), {0.45F, 1}));
    add(Z, posed(outlineOf(Z), {2.2F, 1}), 8);
    for (const float width : {-0.5F, 0.25F, 0.5F}) { // a lightning bolt
        add(Z, posed({{0.8F, -1}, {-1, 0}, {1, 0}, {-0.8F, 1}}, {width, 1}));
        add(Z, posed({{0.8F, -1}, {-1, 0.2F}, {1, -0.2F}, {-0.8F, 1}}, {width, 1}));
    }
    add(C, outlineOf(C));
    add(C, arc(-80, -280));
    add(C, arc(-80, -280, {}, {1.7F, 1}));
    add(C, arc(-120, -240)); // shallow
    add(C, arc(-90, -270, {}, {0.6F, 1}), 8);
    add(Circle, outlineOf(Circle), 0);
    add(Circle, posed(outlineOf(Circle), {1, 0.7F}), 45);
    add(Circle, arc(-10, -350, {}, {1.7F, 1}));
    for (const float start : {0.0F, 90.0F, 180.0F, 270.0F})
        add(Circle, arc(start, start + 410), 30);
    for (const float start : {-70.0F, 110.0F, 200.0F}) // Open anywhere but where a C is.
        add(Circle, arc(start, start + 320), 25);
}

/// Figures that come near a symbol without being one. A threshold alone would have to be too
/// strict.
void addDecoys(std::vector<Pattern> &patterns)
{
    const auto add = [&](const Path &path, float tilt = 10) {
        patterns.push_back({Symbol::None, path, tilt});
    };
    for (const Vec2 mirror : {Vec2{1, 1}, Vec2{-1, 1}}) {
        const auto addBoth = [&](const Path &path) { add(posed(path, mirror)); };
        add(posed({{-0.3F, -0.35F}, {}, {0.9F, -1.2F}}, mirror), 0); // a tick
        addBoth({{-1, -1}, {-1, 1}, {1, 1}});                        // L
        addBoth({{-1, -1}, {1, -1}, {1, 1}});                        // 7
        addBoth({{1, -1}, {-1, 0}, {1, 1}});                         // <
        addBoth({{0.4F, -1}, {-0.4F, 0}, {0.4F, 1}});                // a blunt <
        addBoth({{-1, 1}, {-1, -1}, {1, 1}, {1, -1}});               // N
        addBoth({{0.5F, -1}, {-0.5F, -1}, {-0.5F, 1}, {0.5F, 1}});   // [
        addBoth(rounded(
            {{0.5F, -1}, {0, -1}, {0, -0.1F}, {-0.4F, 0}, {0, 0.1F}, {0, 1}, {0.5F, 1}})); // {
        addBoth(rounded({{0.3F, -1}, {-0.3F, -1}, {-0.3F, 1}, {0.3F, 1}}, 0.12F)); // a quick [
        addBoth({{-1, 1}, {1, 1}, {-1, -1}, {-1, 1}}); // a right triangle
        addBoth(joined(arc(180, 400, {0, -0.5F}, {0.5F, 0.5F}), {{0, 0.2F}, {0, 1}})); // ?
        addBoth(joined(arc(160, 440), {{0, 1.1F}, {0, 1.7F}})); // a ? with a short stem
        for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F})
            add(posed(spiral(), mirror, turn), 30);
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

std::vector<Pattern> builtInPatterns()
{
    std::vector<Pattern> patterns;
    addSymbols(patterns);
    addDecoys(patterns);
    return patterns;
}

std::vector<Pattern> doubtfulPatterns()
{
    std::vector<Pattern> patterns;
    for (const float side : {-1.0F, 1.0F}) {
        const Path tick{{-0.3F, -0.35F}, {}, {0.9F, -1.2F}};
        patterns.push_back({Symbol::V, posed(tick, {side, 1}), 10});
        patterns.push_back({Symbol::Caret, posed(tick, {side, -1}), 10});
    }
    patterns.push_back({Symbol::C, {{1, -1}, {-1, 0}, {1, 1}}, 10});
    patterns.push_back({Symbol::C, {{0.55F, -1}, {-0.55F, 0}, {0.55F, 1}}, 10});
    return patterns;
}

const Matcher &builtInMatcher()
{
    static const Matcher matcher = [] {
        Matcher made = Alphabet::builtIn().matcher();
        for (const Symbol line : {Symbol::HLine, Symbol::VLine})
            made.learn(SymbolNames[int(line)], outlineOf(line), Matcher::Order::Any);
        return made;
    }();
    return matcher;
}

Reading readSymbol(std::span<const Vec2> points)
{
    return Alphabet::builtIn().read(points);
}
