#include "games/drift/driftscene.h"

#include "render/strokes.h"

#include <array>

namespace drift {
namespace {

using strokes::Picture;

constexpr Tint White = Tint::of(0xF2F8FF);
constexpr Tint Ice = Tint::of(0x7CC8FF);
constexpr Tint Flame = Tint::of(0xFFAE57);
constexpr Tint Hostile = Tint::of(0xFF6B7D);
constexpr Tint Prize = Tint::of(0x7DFFB0);

/// Joins the points, which are scaled by the length of `right` and turned to face it.
void trace(Batch &batch, std::initializer_list<Vec2> points, Vec2 origin, Vec2 right, Tint tint)
{
    const auto placed = [&](Vec2 point) {
        return origin + right * point.x + right.perpendicular() * point.y;
    };
    for (const Vec2 *point = points.begin() + 1; point < points.end(); ++point)
        batch.addLine(Picture::Beam, placed(point[-1]), placed(*point), 2.5F + 3.2F / batch.zoom(),
                      tint.glowing());
}

void polygon(Batch &batch, int sides, Vec2 origin, Vec2 right, Tint tint)
{
    const auto corner = [&](int i) { return Vec2::fromAngle(2 * Pi * float(i) / float(sides)); };
    for (int i = 0; i < sides; ++i)
        trace(batch, {corner(i), corner(i + 1)}, origin, right, tint);
}

} // namespace

void Scene::step(const State &state, const Events &events)
{
    m_debris.step(StepSeconds);
    if (state.thrusting && state.step % 2 == 0) {
        const Vec2 back = -Vec2::fromAngle(state.heading);
        m_debris.add({.picture = Picture::Disc,
                      .position = state.ship.position + back * 14,
                      .tint = Flame.glowing(),
                      .speed = 45,
                      .halfSize = 2,
                      .drift = back * 170});
    }
    for (const Event &event : events) {
        const auto type = EventId(event.id.index);
        const Vec2 at = event.place;
        if (type == EventId::Burst || type == EventId::Crashed) {
            const float size =
                type == EventId::Burst ? Thing{Thing::Kind(event.subject)}.radius() : 50;
            const Tint tint = (type == EventId::Burst ? White : Flame).glowing();
            m_debris.add({.picture = Picture::Disc,
                          .position = at,
                          .tint = tint,
                          .count = 6 + int(size / 2),
                          .speed = 120 + 4 * size,
                          .halfSize = 2,
                          .seconds = 0.9F});
            m_debris.add({.picture = Picture::Beam,
                          .position = at,
                          .tint = White.glowing(),
                          .count = 3 + int(size / 8),
                          .speed = 60 + 3 * size,
                          .halfSize = 7,
                          .growth = -0.4F,
                          .seconds = 1.1F});
            m_debris.add({.picture = Picture::Glow,
                          .position = at,
                          .tint = Ice.glowing().faded(0.6F),
                          .halfSize = size,
                          .growth = 1,
                          .seconds = 0.25F});
        } else if (type == EventId::Jumped || type == EventId::Collected
                   || type == EventId::SaucerCame) {
            m_debris.add({.picture = Picture::Beam,
                          .position = at,
                          .tint = (type == EventId::Collected ? Prize : Ice).glowing(),
                          .count = 16,
                          .speed = 260,
                          .halfSize = 7});
        }
    }
}

void Scene::draw(Batch &batch, const State &state, float lag, bool flame) const
{
    drawStars(batch, state);
    drawPlanet(batch, state);
    const Vec2 size = tuning.field;
    trace(batch, {{}, {size.x, 0}, size, {0, size.y}, {}}, {}, {1, 0},
          state.walled ? White : Ice.faded(0.4F));
    m_debris.draw(batch, lag);
    for (const Thing &thing : state.things)
        forEachImage(state, thing.body.position - thing.body.velocity * lag,
                     1.3F * thing.radius() + 6, [&](Vec2 at) { drawThing(batch, thing, at); });
    if (state.deadFor > 0)
        return;
    drawSight(batch, state, lag);
    forEachImage(state, state.ship.position - state.ship.velocity * lag, 36,
                 [&](Vec2 at) { drawShip(batch, state, at, flame); });
}

/// Dashes along the way that a shot would fly, which is not the heading while the ship slides.
void Scene::drawSight(Batch &batch, const State &state, float lag)
{
    constexpr int Dashes = 7;
    const Body shot = state.shotAlong(Vec2::fromAngle(state.heading));
    const Vec2 muzzle = shot.position - state.ship.velocity * lag;
    for (int i = 1; i <= Dashes; ++i)
        trace(batch, {{0, 0}, {6, 0}}, muzzle + shot.velocity * (0.04F * float(i)),
              shot.velocity.unit(), Ice.faded(0.45F - 0.35F * float(i) / Dashes));
}

void Scene::drawStars(Batch &batch, const State &state)
{
    Random sky;
    for (int i = 0; i < 110; ++i) {
        const float nearness = sky.between(0.2F, 1);
        const double x = sky.between(0, tuning.field.x) + double(state.step) * 0.05 * nearness;
        const Vec2 place{float(std::fmod(x, tuning.field.x)), sky.between(0, tuning.field.y)};
        batch.add(Picture::Disc, place, (0.7F + 0.8F * nearness) / std::min(1.0F, batch.zoom()),
                  (i % 4 == 0 ? Ice : White).faded(0.7F * nearness * nearness));
    }
}

/// A ringed globe of faint lines, slowly turning, in another place and colour for each wave.
void Scene::drawPlanet(Batch &batch, const State &state)
{
    constexpr std::array Hues{0x3D6BFF, 0x9A4DFF, 0x1FB5A8, 0xE0568A};
    Random chart(state.wave);
    const Vec2 centre{chart.between(230, 670), chart.between(190, 370)};
    const float radius = chart.between(105, 135);
    const Vec2 right = Vec2::fromAngle(chart.between(-0.7F, 0.7F)) * radius;
    const Tint hue = Tint::of(Hues[state.wave % Hues.size()]);
    const auto arc = [&](Vec2 middle, Vec2 radii, float from, float to, float strength) {
        const int pieces = 2 + int(7 * (to - from));
        const auto at = [&](int i) {
            const Vec2 way = Vec2::fromAngle(std::lerp(from, to, float(i) / float(pieces)));
            return middle + Vec2{way.x * radii.x, way.y * radii.y};
        };
        for (int i = 0; i < pieces; ++i)
            trace(batch, {at(i), at(i + 1)}, centre, right, hue.faded(0.6F * strength));
    };

    batch.add(Picture::Glow, centre, 1.7F * radius, hue.glowing().faded(0.2F));
    arc({}, {1, 1}, 0, 2 * Pi, 0.5F);
    for (const float height : {-0.7F, -0.35F, 0.0F, 0.35F, 0.7F})
        arc({0, height}, Vec2{1, 0.2F} * std::sqrt(1 - height * height), 0, Pi, 0.25F);
    for (int meridian = 0; meridian < 6; ++meridian)
        arc({}, {std::cos((float(meridian) + float(state.step % 900) / 900) * Pi / 6), 1}, -Pi / 2,
            Pi / 2, 0.25F);
    for (const float ring : {1.45F, 1.7F})
        arc({}, Vec2{1, 0.2F} * ring, -std::acos(0.96F / ring), Pi + std::acos(0.96F / ring),
            0.45F);
}

/// An outline, and facets that meet in a ridge. They tumble, and catch a light that does not.
void Scene::drawRock(Batch &batch, const Thing &rock, Vec2 position)
{
    const float radius = rock.radius();
    const int sides = 11 - 2 * rock.kind;
    const int peaks = 4 - rock.kind;
    const float spin =
        Random(rock.look).between(-30, 30) / radius * float(rock.age % 1'000'000) * StepSeconds;
    const auto around = [&](int i, int count, float least, float most) {
        return Vec2::fromAngle(spin + 2 * Pi * float(i % count) / float(count))
            * Random(rock.look * 256 + count * 16 + i % count).between(least, most);
    };
    const auto corner = [&](int i) { return around(i, sides, 0.8F, 1.16F); };
    const auto peak = [&](int i) {
        return around(i, peaks, 0.3F, 0.52F) + Vec2::fromAngle(-1.7F * spin) * 0.12F;
    };
    const auto edge = [&](Vec2 from, Vec2 to, Tint tint, float least, float most) {
        const float light = 0.5F + dot((from + to).unit(), {0.35F, -0.35F});
        trace(batch, {from, to}, position, {radius, 0}, tint.faded(std::lerp(least, most, light)));
    };

    batch.add(Picture::Glow, position, 1.6F * radius, Ice.glowing().faded(0.16F));
    batch.add(Picture::Disc, position, 0.84F * radius, Tint::of(0x081020).faded(0.9F));
    for (int i = 0; i < peaks; ++i)
        edge(peak(i), peak(i + 1), Ice, 0.2F, 0.55F);
    for (int i = 0; i < sides; ++i) {
        edge(corner(i), peak((i * peaks + sides / 2) / sides), Ice, 0.12F, 0.55F);
        edge(corner(i), corner(i + 1), White, 0.7F, 1);
    }
}

void Scene::drawThing(Batch &batch, const Thing &thing, Vec2 position)
{
    const float radius = thing.radius();
    const Vec2 upright{radius, 0};
    if (thing.isRock()) {
        drawRock(batch, thing, position);
    } else if (thing.isSaucer()) {
        trace(batch,
              {{-1.2F, 0.1F},
               {-0.5F, -0.3F},
               {0.5F, -0.3F},
               {1.2F, 0.1F},
               {0.5F, 0.5F},
               {-0.5F, 0.5F},
               {-1.2F, 0.1F},
               {1.2F, 0.1F}},
              position, upright, Hostile);
        trace(batch, {{-0.5F, -0.3F}, {-0.3F, -0.75F}, {0.3F, -0.75F}, {0.5F, -0.3F}}, position,
              upright, Hostile);
    } else if (thing.isPickup()) {
        const Tint tint = Prize.faded(0.25F + float(tuning.pickupSteps - thing.age) / 300);
        polygon(batch, 6, position, Vec2::fromAngle(float(thing.age) / 90) * (radius + 3), tint);
        if (thing.kind == Thing::TripleFire)
            trace(batch, {{-0.5F, -0.4F}, {0, 0.6F}, {0, -0.6F}, {0, 0.6F}, {0.5F, -0.4F}},
                  position, upright, tint);
        else if (thing.kind == Thing::Shield)
            polygon(batch, 8, position, upright / 2, tint);
        else
            trace(batch, {{-0.55F, 0}, {0.55F, 0}, {}, {0, -0.55F}, {0, 0.55F}}, position, upright,
                  tint);
    } else if (thing.kind == Thing::Shot) {
        trace(batch, {{-12, 0}, {2, 0}}, position, thing.body.velocity.unit(), White);
    } else {
        polygon(batch, 4, position, {6, 0}, Hostile);
    }
}

void Scene::drawShip(Batch &batch, const State &state, Vec2 position, bool flame)
{
    const Vec2 facing = Vec2::fromAngle(state.heading);
    batch.add(Picture::Glow, position, 30, Ice.glowing().faded(0.3F));
    trace(batch, {{19, 0}, {-13, 12}, {-7, 0}, {-13, -12}, {19, 0}}, position, facing, White);
    trace(batch, {{8, 0}, {-1, 0}}, position, facing, Ice);
    if (flame)
        trace(batch, {{-10, 5}, {-Random(state.step / 4).between(22, 34), 0}, {-10, -5}}, position,
              facing, Flame);
    if (state.shieldFor > 0)
        polygon(batch, 14, position, facing * 27, Ice.faded(0.3F + float(state.shieldFor) / 200));
}

} // namespace drift
