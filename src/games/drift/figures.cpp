#include "games/drift/pen.h"

namespace drift {
namespace {

/// What the plain rocks of a world look like.
struct Stone
{
    std::uint32_t hue;
    int sides;   ///< Of a boulder.
    float notch; ///< How far every other corner is sunk, in radii.
    Picture skin;
};

/// Ice, sandstone, scrap, shards and bone.
constexpr std::array<Stone, WorldCount> Stones{{{0x7CC8FF, 11, 0, Picture::Cratered},
                                                {0xE8C98F, 15, 0, Picture::Banded},
                                                {0xC2BE6A, 8, 0, Picture::Hulk},
                                                {0xFFA8C8, 14, 0.26F, Picture::Swirl},
                                                {0xF4EBD6, 18, 0.16F, Picture::Cratered}}};

/// An outline, and facets that meet in a ridge. They tumble, and catch a light that does not.
void drawRock(const Pen &pen, const Thing &rock, Vec2 position, float solid)
{
    const float radius = rock.radius();
    const Tint tint = tintOf(rock.material, pen.state.layout.world).faded(solid);
    const Stone &stone = Stones[pen.state.layout.world - 1];
    const int sides = std::max(5, stone.sides - 2 * rock.kind);
    const int peaks = 4 - rock.kind;
    // Ore must not pass for the crystal that it holds.
    const bool stony = rock.material == Material::Plain || rock.material == Material::Ore;
    const float spin =
        Random(rock.look).between(-30, 30) / radius * float(rock.age % 1'000'000) * StepSeconds;
    const auto around = [&](int i, int count, float least, float most) {
        return Vec2::fromAngle(spin + 2 * Pi * float(i % count) / float(count))
            * Random(rock.look * 256 + count * 16 + i % count).between(least, most);
    };
    const auto corner = [&](int i) {
        return around(i, sides, 0.88F, 1.16F)
            * (1 + stone.notch * (i % sides % 2 == 0 ? 0.3F : -0.7F));
    };
    const auto peak = [&](int i) {
        return around(i, peaks, 0.3F, 0.52F) + Vec2::fromAngle(-1.7F * spin) * 0.12F;
    };
    const auto edge = [&](Vec2 from, Vec2 to, Tint ink, float least, float most) {
        const float light = 0.5F + dot((from + to).unit(), {0.35F, -0.35F});
        pen.trace({from, to}, position, {radius, 0}, ink.faded(std::lerp(least, most, light)));
    };

    Batch &batch = pen.batch;
    batch.add(Picture::Disc, position, 0.9F * radius, Night.faded(0.9F * solid));
    batch.add(stone.skin, position, 0.9F * radius, tint.faded(0.55F), Vec2::fromAngle(spin));
    batch.add(Picture::Shade, position, 0.9F * radius, Plain.faded(solid));
    pen.glow(position + Vec2{0.15F, -0.15F} * radius, 1.4F * radius, tint, 0.4F);
    for (int i = 0; i < peaks; ++i)
        edge(peak(i), peak(i + 1), tint, 0.2F, 0.55F);
    for (int i = 0; i < sides; ++i) {
        edge(corner(i), peak((i * peaks + sides / 2) / sides), tint, 0.12F, 0.55F);
        edge(corner(i), corner(i + 1), stony ? White.faded(solid) : tint, 0.75F, 1);
    }

    const Vec2 facing = Vec2::fromAngle(spin);
    const float emblem = 6 + 0.45F * radius;
    if (rock.material == Material::Armoured) {
        batch.add(Picture::Armour, position, 1.15F * radius,
                  Plain.faded(solid * (1 - 0.15F * float(rock.damage))), facing);
    } else if (rock.material == Material::Explosive) {
        batch.add(Picture::Hazard, position, emblem * (1 + 0.12F * pen.pulse(2)),
                  Plain.faded(solid), facing);
        pen.dashedRing(position, Thing{Thing::Blast}.radius(), 18, spin, tint.faded(0.22F), 0.7F);
    } else if (rock.material == Material::Magnetic) {
        const Vec2 way = pen.state.between(position, pen.state.ship.position).unit();
        batch.add(Picture::Magnet, position, emblem, Plain.faded(solid), way);
        pen.arc(position, radius + 18 - 10 * pen.pulse(1.5F), way.angle() - 0.5F, 1,
                tint.faded(0.6F));
    } else if (rock.material == Material::Ore) {
        batch.add(Picture::Crystal, position, 0.8F * emblem, Plain.faded(solid), facing);
    }
}

void drawPickup(const Pen &pen, const Thing &pickup, Vec2 position)
{
    const Tint tint = Prize.faded(0.25F + float(tuning.pickupSteps - pickup.age) / 300);
    const Vec2 right{pickup.radius(), 0};
    pen.batch.add(Picture::Disc, position, pickup.radius(), Night.faded(0.8F));
    pen.glow(position, 2 * pickup.radius(), tint, 0.4F);
    pen.dashedRing(position, pickup.radius() + 2, 6, pen.seconds(), tint, 1.2F);
    switch (pickup.kind) {
    case Thing::TripleFire:
        return pen.trace({{-0.5F, -0.4F}, {0, 0.6F}, {0, -0.6F}, {0, 0.6F}, {0.5F, -0.4F}},
                         position, right, tint);
    case Thing::Shield:
        return pen.trace({{0, -0.6F},
                          {0.5F, -0.4F},
                          {0.4F, 0.3F},
                          {0, 0.6F},
                          {-0.4F, 0.3F},
                          {-0.5F, -0.4F},
                          {0, -0.6F}},
                         position, right, tint);
    case Thing::LanceFire:
        return pen.trace({{0.2F, -0.65F}, {-0.35F, 0.1F}, {0.35F, -0.1F}, {-0.2F, 0.65F}}, position,
                         right, tint);
    case Thing::MissileFire:
        pen.batch.add(Picture::Disc, position, 3, tint);
        return pen.ring(position, 10, tint);
    case Thing::Nova:
        return pen.batch.add(Picture::Swirl, position, 16, tint);
    default:
        return pen.batch.add(Picture::Ship, position, 17, tint);
    }
}

/// A ring for how far it will reach, and another that closes on it as the time runs out.
void drawFuse(const Pen &pen, const Thing &fuse, Vec2 position)
{
    const float left = float(fuse.wait)
        / float(fuse.kind == Thing::Strike ? tuning.strikeSteps : tuning.fuseSteps);
    const float radius = fuse.radius();
    pen.batch.add(Picture::Disc, position, radius * std::max(0.0F, 1 - left), Hostile.faded(0.3F));
    pen.ring(position, radius, Hostile, 1.3F);
    for (int i = 0; i < 4; ++i)
        pen.trace({{0.65F, 0}, {1.15F, 0}}, position,
                  Vec2::fromAngle(Pi / 2 * float(i) + 2 * left) * radius, Hostile, 1.3F);
}

void drawTurret(const Pen &pen, const Thing &turret, Vec2 position, float solid)
{
    const Vec2 way = pen.state.between(position, pen.state.ship.position).unit();
    const float loaded =
        float((turret.age + turret.look) % tuning.turretFireSteps) / tuning.turretFireSteps;
    pen.batch.add(Picture::Turret, position, 34, Plain.faded(solid), way);
    pen.glow(position + way * 30, 24 * loaded, Hostile, 3 * loaded - 2);
    pen.dashedRing(position, 30, std::max(1, turret.traits().health - turret.damage), 0,
                   Hostile.faded(0.5F));
}

void drawCargo(const Pen &pen, const Thing &cargo, Vec2 position)
{
    const Vec2 rope = pen.state.between(position, pen.placeOf(pen.state.ship));
    if (pen.state.towing)
        pen.line(position, position + rope, Gold.faded(0.3F + 0.7F * rope.length() / tuning.tether),
                 1.2F);
    else
        pen.dashedRing(position, tuning.hookRadius - 6 * pen.pulse(1), 12, pen.seconds() / 2,
                       Gold.faded(0.7F));
    pen.glow(position, 46, Gold, 0.35F);
    pen.batch.add(Picture::Cargo, position, cargo.radius() + 7, Plain,
                  pen.state.towing ? rope.unit() : Vec2{1, 0});
}

void drawThing(const Pen &pen, const Thing &thing, Vec2 position)
{
    const float solid = Pen::solidity(thing);
    const float boost = pen.boost();
    const Vec2 ahead = thing.body.velocity.unit();
    const auto sprite = [&](Picture picture, Tint halo, float turnsPerSecond) {
        pen.glow(position, 2 * thing.radius(), halo, 0.4F * solid);
        pen.batch.add(picture, position, 1.3F * thing.radius(), Plain.faded(solid),
                      Vec2::fromAngle(float(thing.look) + 2 * Pi * turnsPerSecond * pen.seconds()));
    };
    if (thing.isRock())
        return drawRock(pen, thing, position, solid);
    if (thing.isPickup())
        return drawPickup(pen, thing, position);
    if (thing.isFuse())
        return drawFuse(pen, thing, position);
    switch (thing.kind) {
    case Thing::Shot:
        pen.glow(position, 14 * boost, Ice, 0.8F);
        return pen.batch.addLine(Picture::Flame, position - ahead * (30 * boost),
                                 position + ahead * 5, 6 * boost, White);
    case Thing::HotShot:
        pen.glow(position, 20 * boost, Flame, 0.9F);
        return pen.batch.addLine(Picture::Flame, position - ahead * (44 * boost),
                                 position + ahead * 7, 8 * boost, Gold);
    case Thing::Lance:
        return pen.line(position - ahead * std::min(70.0F, 4 * float(thing.age)), position, Prize,
                        2.2F);
    case Thing::Missile:
        return pen.batch.add(Picture::Chevron, position, 12 * boost, Prize, ahead);
    case Thing::HostileShot:
        pen.glow(position, 22 * boost, Hostile, 1);
        pen.batch.add(Picture::Disc, position, 12 * boost, Night);
        pen.batch.add(Picture::Disc, position, 9.5F * boost, Hostile);
        return pen.batch.add(Picture::Disc, position, 5.5F * boost, White);
    case Thing::Comet:
        pen.line(position, position + ahead * 1100, Flame.faded(0.6F), 1.6F);
        pen.batch.addLine(Picture::Flame, position - ahead * 170, position + ahead * 20, 30,
                          Flame.glowing());
        return pen.batch.add(Picture::Cratered, position, thing.radius(), Gold, ahead);
    case Thing::Crystal:
        return sprite(Picture::Crystal, Prize, 0.1F);
    case Thing::Mine:
        pen.ring(position, 1.4F * thing.radius(), White.faded(0.7F * solid));
        return sprite(Picture::Mine, Hostile, 0.5F);
    case Thing::Hulk:
        return sprite(Picture::Hulk, Flame, 0.03F);
    case Thing::Turret:
        return drawTurret(pen, thing, position, solid);
    case Thing::Cargo:
        return drawCargo(pen, thing, position);
    default:
        // It flares just before it fires.
        pen.glow(position, 50, Gold,
                 4 * float(thing.age % tuning.saucerFireSteps) / tuning.saucerFireSteps - 3);
        return sprite(Picture::Saucer, Hostile, 0.4F);
    }
}

/// Dashes along the way that a shot would fly, which is not the heading while the ship slides.
void drawSight(const Pen &pen)
{
    constexpr int Dashes = 6;
    const State &state = pen.state;
    const Body shot = state.shotAlong(Vec2::fromAngle(state.heading));
    const Vec2 muzzle = shot.position - state.ship.velocity * pen.lag;
    for (int i = 1; i <= Dashes; ++i)
        pen.trace({{0, 0}, {9, 0}}, muzzle + shot.velocity * (0.04F * float(i)),
                  shot.velocity.unit(), Ice.faded(0.6F - 0.45F * float(i) / Dashes));
}

} // namespace

Tint tintOf(Material material, int world)
{
    return std::array{Tint::of(Stones[world - 1].hue), Tint::of(0xB8C2D6), Tint::of(0xFF7A45),
                      Violet, Tint::of(Stones[world - 1].hue)}
        .at(int(material));
}

void drawThings(const Pen &pen)
{
    for (const Thing &thing : pen.state.things) {
        const auto draw = [&](Vec2 at) { drawThing(pen, thing, at); };
        if (thing.kind == Thing::Comet)
            draw(pen.placeOf(thing.body));
        else if (thing.traits().cause != Cause::Boss)
            forEachImage(pen.state, pen.placeOf(thing.body), 1.3F * thing.radius() + 6, draw);
    }
}

void drawShip(const Pen &pen, bool flame)
{
    const State &state = pen.state;
    if (state.deadFor > 0)
        return;
    if (!state.layout.unarmed)
        drawSight(pen);
    const Vec2 facing = Vec2::fromAngle(state.heading);
    forEachImage(state, pen.placeOf(state.ship), 50, [&](Vec2 at) {
        pen.glow(at, 44, state.isFast() ? Flame : Ice, 0.5F);
        if (flame) {
            const Vec2 tip = at - facing * Random(state.step / 4).between(48, 66);
            pen.batch.addLine(Picture::Flame, tip, at - facing * 8, 15, Flame.glowing());
            pen.batch.addLine(Picture::Flame, lerp(at, tip, 0.65F), at - facing * 8, 8,
                              White.glowing());
        }
        pen.batch.add(Picture::Ship, at, 26 + 3 * pen.boost(), Plain, facing);
        if (state.shieldFor > 0)
            pen.ring(at, 31, Ice.faded(0.3F + float(state.shieldFor) / 200));
        if (state.hyperspaceIn > 0)
            pen.arc(at, 26, -Pi / 2,
                    2 * Pi * float(state.hyperspaceIn) / tuning.hyperspaceChargeSteps, Violet);
        // A pip for each step of the combo.
        for (int i = 1; i < state.combo(); ++i)
            pen.arc(at, 37, pen.seconds() + 2 * Pi * float(i) / (tuning.mostCombo - 1), 0.4F,
                    Gold.faded(0.8F));
    });
}

} // namespace drift
