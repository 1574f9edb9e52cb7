#include "games/drift/pen.h"

namespace drift {
namespace {

/// The rocky planets of each world take these in turn.
constexpr std::array<std::array<std::uint32_t, 3>, WorldCount> PlanetHues{{
    {0x6FB4FF, 0x9FE0E8, 0xB9C4E8},
    {0xFFB35C, 0xF08A6A, 0xF2DDA8},
    {0x7FD6A4, 0xC7D67A, 0x9DB8AE},
    {0xC79BFF, 0xFF9BD6, 0x8FA8FF},
    {0xE88A8A, 0xC9B6D8, 0xE8B08A},
}};

/// Rings that fall in, or fly out of a pulsar, and a rim where the pull ends.
void drawWell(const Pen &pen, const Planet &planet, Tint tint)
{
    const Vec2 centre = pen.placeOf(planet.body);
    pen.dashedRing(centre, planet.reach() - 30, 48, 0, tint.faded(0.16F), 0.7F);
    const int rings = std::clamp(int(planet.pull / 65), 1, 4);
    for (int i = 0; i < rings; ++i) {
        const float age = std::fmod(pen.seconds() / 5 + float(i) / float(rings) + 1, 1.0F);
        const float height = planet.kind == Planet::Pulsar ? age : 1 - age * age;
        pen.ring(centre, planet.radius + height * 0.8F * tuning.wellDepth,
                 tint.faded(0.2F * std::sin(Pi * age)), 0.7F);
    }
}

void drawRays(const Pen &pen, Vec2 centre, float radius, int count, float length, Tint tint)
{
    for (int i = 0; i < count; ++i) {
        const Vec2 way = Vec2::fromAngle(pen.seconds() / 4 + 2 * Pi * float(i) / float(count));
        const float flicker = 0.7F + 0.3F * std::sin(5 * pen.seconds() + 2.4F * float(i));
        pen.batch.addLine(Picture::Flame, centre + way * (radius + length * flicker),
                          centre + way * (radius - 6), 4 + radius / 7, tint.glowing());
    }
}

void drawPlanet(const Pen &pen, const Planet &planet, int index, Tint tint)
{
    const Vec2 centre = pen.placeOf(planet.body);
    const float radius = planet.radius;
    Batch &batch = pen.batch;
    pen.glow(centre, 1.5F * radius + 30, tint, 0.6F);
    if (planet.kind == Planet::Rocky) {
        const bool banded = index % 2 == 0 && planet.pull > 0;
        batch.add(banded ? Picture::Banded : Picture::Cratered, centre, 1.02F * radius, tint,
                  Vec2::fromAngle(banded ? -0.4F : float(index) + pen.seconds() / 14));
        batch.add(Picture::Shade, centre, 1.02F * radius, Plain);
    } else if (planet.kind == Planet::Hole) {
        for (const float size : {3.4F, 2.2F})
            batch.add(Picture::Swirl, centre, size * radius, tint.glowing().faded(2 / size),
                      Vec2::fromAngle(-5 * pen.seconds() / size));
        batch.add(Picture::Disc, centre, radius, Tint::of(0));
    } else {
        const bool star = planet.kind == Planet::Star;
        drawRays(pen, centre, radius, star ? 22 : 4, star ? 26 : 70, tint);
        batch.add(Picture::Disc, centre, radius, tint);
        batch.add(Picture::Swirl, centre, radius, Gold.glowing().faded(0.4F),
                  Vec2::fromAngle(pen.seconds() / 3));
        pen.glow(centre, 1.1F * radius, White, 0.9F);
    }
    pen.ring(centre, radius, tint.faded(0.6F));
}

/// Each rule has a pattern as well as a colour: chevrons that run out, springs, flames or loops.
void drawEdge(const Pen &pen, Boundary::Rule rule, Vec2 from, Vec2 to)
{
    const Vec2 along = (to - from).unit();
    const Vec2 in = along.perpendicular();
    const Tint tint = rule == Boundary::Wrap ? Ice
        : rule == Boundary::Bounce           ? Tint::of(0x93A6C4)
        : rule == Boundary::Remove           ? Tint::of(0xFF5A2E)
                                             : Violet;
    const float depth = 18;
    pen.batch.addLine(Picture::Fade, from + in * depth, to + in * depth, depth,
                      tint.glowing().faded(rule == Boundary::Bounce ? 0.15F : 0.45F));
    const int count = int(distance(from, to) / (rule == Boundary::Remove ? 20.0F : 46.0F));
    const float apart = distance(from, to) / float(count);
    for (int i = 0; i < count; ++i) {
        const Vec2 at = from + along * (apart * (float(i) + 0.5F));
        if (rule == Boundary::Wrap) {
            const float age = std::fmod(0.7F * pen.seconds() + 0.5F * float(i % 2) + 1, 1.0F);
            pen.batch.add(Picture::Chevron, at + in * (24 * (1 - age)), 8,
                          tint.glowing().faded(0.8F * std::sin(Pi * age)), -in);
        } else if (rule == Boundary::Bounce) {
            pen.trace({{-0.5F, 0.04F}, {-0.25F, 0.26F}, {0, 0.04F}, {0.25F, 0.26F}, {0.5F, 0.04F}},
                      at, along * apart, tint.faded(0.7F), 0.9F);
        } else if (rule == Boundary::Remove) {
            const float height = 24 + 9 * std::sin(7 * pen.seconds() + 2.4F * float(i));
            pen.batch.addLine(Picture::Flame, at + in * height, at - in * 4, 13,
                              (i % 2 == 0 ? tint : Flame).glowing());
        } else {
            pen.batch.add(Picture::Swirl, at + in * 11, 13, tint.glowing(),
                          Vec2::fromAngle(3 * pen.seconds()));
        }
    }
    pen.line(from + in * 2, to + in * 2, tint);
}

} // namespace

/// A veil over the sky, thicker where that is as red as the hazards, and dust that shows which way
/// space is pulling.
void drawSpace(const Pen &pen)
{
    const State &state = pen.state;
    const Vec2 size = tuning.field;
    pen.batch.addLine(Picture::Bar, {0, size.y / 2}, {size.x, size.y / 2}, size.y / 2 + 20,
                      Night.faded(state.layout.world == WorldCount ? 0.9F : 0.55F));
    const Vec2 flow = state.layout.wind * 2 + Vec2{6, 0};
    Random sky;
    for (int i = 0; i < 90; ++i) {
        const float nearness = sky.between(0.2F, 1);
        const Vec2 home{sky.between(0, size.x), sky.between(0, size.y)};
        const Vec2 far = home + flow * (pen.seconds() * nearness);
        const Vec2 place{far.x - size.x * std::floor(far.x / size.x),
                         far.y - size.y * std::floor(far.y / size.y)};
        const Tint tint = (i % 4 == 0 ? Ice : White).faded(0.55F * nearness * nearness);
        if (state.layout.wind == Vec2{})
            pen.batch.add(Picture::Disc, place,
                          (0.5F + 0.7F * nearness) / std::min(1.0F, pen.batch.zoom()), tint);
        else
            pen.line(place, place - flow * (0.2F * nearness), tint.faded(0.6F), 0.6F);
    }
}

void drawPlanets(const Pen &pen)
{
    const Layout &layout = pen.state.layout;
    for (int i = 0; const Planet &planet : layout.planets) {
        const std::array tints{Tint::of(PlanetHues[layout.world - 1][i % 3]), Tint::of(0xFF7A2E),
                               Violet, Ice};
        if (planet.orbit > 0)
            pen.dashedRing(planet.centre, planet.orbit, 40, 0, White.faded(0.14F), 0.7F);
        else if (planet.pull > 0)
            drawWell(pen, planet, tints[planet.kind]);
        drawPlanet(pen, planet, i++, tints[planet.kind]);
    }
}

void drawEdges(const Pen &pen)
{
    const Edges edges = pen.state.edges();
    const Vec2 size = tuning.field;
    drawEdge(pen, edges.sides, {}, {size.x, 0});
    drawEdge(pen, edges.ends, {size.x, 0}, size);
    drawEdge(pen, edges.sides, size, {0, size.y});
    drawEdge(pen, edges.ends, {0, size.y}, {});
    if (edges.ends == Boundary::Regenerate || edges.sides == Boundary::Regenerate)
        pen.batch.add(Picture::Swirl, pen.state.layout.start, 38, Violet.glowing().faded(0.7F),
                      Vec2::fromAngle(-3 * pen.seconds()));
}

} // namespace drift
