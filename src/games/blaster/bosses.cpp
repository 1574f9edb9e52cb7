#include "games/blaster/bosses.h"

#include "games/blaster/rules/guards.h"

namespace blaster {
namespace {

/// The pictures of bosses.svg. Each faces right.
enum class Part {
    Beam,
    Glow,
    Disc,
    Target,
    Pointer,
    Plate,
    Pod,
    Keep,
    Tower,
    Cannon,
    Comb,
    Wing,
    Abdomen,
    Head,
    Skull,
    Jaw,
    Coil,
    Horn,
    Tooth,
    Sucker,
    Gullet,
    Mask,
    Blade,
    Crown,
    Eye
};

constexpr Tint Steel = Tint::of(0xC9D2F0);

/// Places parts about a boss's middle: x is forwards, and lengths are in the boss's radius.
struct Rig
{
    Batch &batch;
    Vec2 at;
    Vec2 facing;
    float radius;
    Tint tint;
    float time;
    float apart = 0; ///< From 0, whole, to 1, flown apart and faded.

    void put(Part part, Vec2 place, float size, float angle = 0) const
    {
        const Vec2 offset = facing * place.x + facing.perpendicular() * place.y;
        batch.add(part, at + offset * (radius * (1 + 3.5F * apart * apart)), size * radius,
                  tint.faded(1.6F * (1 - apart)),
                  Vec2::fromAngle(facing.angle() + angle + 4 * apart * apart * (place.y + 0.3F)));
    }
    /// Pointing outwards.
    void spoke(Part part, float angle, float out, float size) const
    {
        put(part, Vec2::fromAngle(angle) * out, size, angle);
    }
    /// On both sides, from a joint.
    void limbs(Part part, Vec2 joint, float angle, float size) const
    {
        for (const float side : {-1.0F, 1.0F})
            put(part, Vec2{joint.x, joint.y * side} + Vec2::fromAngle(angle * side) * (0.8F * size),
                size, angle * side);
    }
};

/// A fortress, whose guns follow the ship.
void drawWarden(const Rig &rig)
{
    Rig walls = rig;
    walls.facing = {1, 0};
    walls.put(Part::Keep, {}, 0.74F);
    for (int i = 0; i < 4; ++i)
        walls.spoke(Part::Tower, Pi / 4 + Pi / 2 * float(i), 0.68F, 0.3F);
    for (const float side : {-0.2F, 0.2F})
        rig.put(Part::Cannon, {0.42F, side}, 0.42F);
    rig.put(Part::Eye, {}, 0.36F, Pi / 2);
}

/// A queen bee on her comb.
void drawHive(const Rig &rig)
{
    for (int i = 0; i < 6; ++i)
        rig.spoke(Part::Comb, Pi / 6 + Pi / 3 * float(i), 0.66F, 0.4F);
    const float beat = 0.14F * std::sin(14 * rig.time);
    rig.limbs(Part::Wing, {-0.1F, 0.2F}, 2.25F + beat, 0.44F);
    rig.limbs(Part::Wing, {0.15F, 0.2F}, 1.55F + beat, 0.47F);
    rig.put(Part::Abdomen, {-0.5F, 0}, 0.54F, 0.12F * std::sin(2 * rig.time));
    rig.put(Part::Comb, {0.05F, 0}, 0.44F);
    rig.put(Part::Head, {0.58F, 0}, 0.44F);
}

void drawWyrm(const Rig &rig)
{
    rig.limbs(Part::Horn, {-0.3F, 0.5F}, 2.5F, 0.5F);
    rig.limbs(Part::Horn, {0, 0.6F}, 1.9F, 0.32F);
    rig.limbs(Part::Jaw, {0.1F, 0.34F}, 0.2F + 0.18F * std::sin(5 * rig.time), 0.72F);
    rig.put(Part::Skull, {}, 1.15F);
}

/// A ring of teeth, which bare its gullet as far as it is `open`, and tentacles.
void drawMaw(Rig rig, float open)
{
    constexpr int Arms = 7;
    constexpr int Teeth = 12;
    rig.facing = Vec2::fromAngle(rig.time / 8);
    rig.radius *= 0.72F;
    for (int arm = 0; arm < Arms; ++arm) {
        for (int joint = 6; joint >= 0; --joint) {
            const auto out = float(joint);
            rig.spoke(Part::Sucker,
                      2 * Pi * float(arm) / Arms
                          + 0.045F * out * std::sin(2 * rig.time + float(arm) - 0.5F * out),
                      0.95F + 0.07F * out, 0.21F - 0.023F * out);
        }
    }
    rig.put(Part::Gullet, {}, 1.08F);
    rig.tint = Steel;
    for (int i = 0; i < Teeth; ++i)
        rig.spoke(Part::Tooth, 2 * Pi * float(i) / Teeth, 0.4F + 0.34F * open,
                  0.42F - 0.17F * open);
}

/// A crowned mask with wings of glass, which grow with each form.
void drawSovereign(const Rig &rig, int blades)
{
    constexpr std::array Spectrum{0xFF5C8AU, 0xFF9A4DU, 0xFFE14DU, 0x6BFFB0U, 0x5CB8FFU, 0xB48CFFU};
    for (int i = blades - 1; i >= 0; --i) {
        Rig glass = rig;
        glass.tint = Tint::of(Spectrum[i]);
        glass.limbs(Part::Blade, {0, 0.1F},
                    2.6F - 2.2F * float(i) / float(blades - 1)
                        + 0.08F * std::sin(2 * rig.time + float(i)),
                    0.52F);
    }
    rig.put(Part::Crown, {-0.54F, 0}, 0.47F);
    rig.put(Part::Mask, {0.08F, 0}, 0.6F);
    for (const float side : {-1.0F, 1.0F})
        rig.put(Part::Eye, {-0.1F, 0.24F * side}, 0.19F, Pi / 2 + 0.35F * side);
}

void drawBody(Batch &batch, const Moment &moment, const Unit &unit, Vec2 at, float apart)
{
    const Traits &traits = traitsOf(unit.kind);
    Vec2 way = traits.tail ? unit.body.velocity + unit.line : Vec2{};
    if (way == Vec2{})
        way = moment.placeOf(moment.state().player) - at;
    const Rig rig{batch,
                  at,
                  Vec2::fromAngle(way.angle()),
                  traits.size / 2,
                  tintOf(unit.kind),
                  moment.calm ? 0 : moment.seconds(),
                  apart};
    batch.add(Part::Disc, at, rig.radius, Black.faded(0.75F * (1 - 2 * apart)));
    // The rim of what hurts.
    if (!traits.tail && apart == 0)
        addArc(batch, Part::Beam, at, rig.radius, 0, 2 * Pi, 5, Danger);
    switch (traits.boss.value_or(unit.kind)) {
    case Kind::Warden:
        drawWarden(rig);
        break;
    case Kind::Hive:
        drawHive(rig);
        break;
    case Kind::Wyrm:
        drawWyrm(rig);
        break;
    case Kind::Maw:
        drawMaw(rig, opensIn(unit) == 0 ? 1 : std::max(0.0F, 1 - 3 * opensIn(unit)));
        break;
    default:
        drawSovereign(rig, 4 + int(unit.kind) - int(Kind::Sovereign));
    }
}

/// A bull's-eye, with arrows that close in on it.
void drawTarget(Batch &batch, const Moment &moment, Vec2 at, float size, bool struck)
{
    batch.add(Part::Target, at, size, Tint{});
    if (struck && !moment.calm)
        batch.add(Part::Glow, at, 1.6F * size, Tint{}.glowing().faded(0.6F));
    for (int i = 0; i < 4; ++i) {
        const Vec2 way = Vec2::fromAngle(Pi / 4 + Pi / 2 * float(i));
        batch.add(Part::Pointer, at + way * (size * (1.2F + 0.3F * moment.throb(1.5F))),
                  0.45F * size, Tint{}, -way);
    }
}

void drawPlates(Batch &batch, Vec2 at, float radius, float from, float sweep)
{
    const int plates = std::max(1, int(sweep * radius / 30));
    for (int i = 0; i < plates; ++i) {
        const Vec2 way = Vec2::fromAngle(from + sweep * (float(i) + 0.5F) / float(plates));
        batch.add(Part::Plate, at + way * radius, 18, Steel, way);
    }
}

/// The ring to fly into, as far as it lies on the floor. The steel is gone while the ship is
/// inside.
void drawHalo(Batch &batch, const Moment &moment, const Unit &unit)
{
    constexpr int Strokes = 48;
    constexpr float Pitch = 2 * Pi / Strokes;
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 at = moment.placeOf(unit);
    const bool shut = blocks(moment.state(), unit, at);
    for (int i = 0; i < Strokes; ++i) {
        const float angle = Pitch * float(i);
        const Vec2 way = Vec2::fromAngle(angle + Pitch / 2);
        if (moment.rules.field().floorRoom(at + way * traits.halo) < 10)
            continue;
        addArc(batch, Part::Beam, at, traits.halo, angle, Pitch, shut ? 5 : 10, Cyan.glowing());
        if (shut && i % 3 == 0)
            batch.add(Part::Pointer, at + way * (traits.halo - 14 - 12 * moment.throb(1.5F)), 11,
                      Cyan, -way);
    }
    if (shut)
        drawPlates(batch, at, traits.size / 2, 0, 2 * Pi);
    else
        drawTarget(batch, moment, at, 24, unit.flash > 0);
}

/// Steel is what stops bullets, and a bull's-eye is where to aim.
void drawGuards(Batch &batch, const Moment &moment, const Unit &unit)
{
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 at = moment.placeOf(unit);
    const float radius = traits.size / 2;
    const bool struck = unit.flash > 0;
    if (const auto &armour = traits.armour) {
        const float pitch = 2 * Pi / float(armour->gaps);
        const float half = radians(armour->halfGapDegrees);
        for (int gap = 0; gap < armour->gaps; ++gap) {
            const float middle = gapAngle(unit, *armour) + pitch * float(gap);
            drawPlates(batch, at, radius, middle + half, pitch - 2 * half);
            addArc(batch, Part::Beam, at, radius, middle - half, 2 * half, 5, Danger);
            drawTarget(batch, moment, at + Vec2::fromAngle(middle) * (radius - 10), 27, struck);
        }
    } else if (traits.halo > 0) {
        drawHalo(batch, moment, unit);
    } else if (hasPods(moment.state(), unit)) {
        addArc(batch, Part::Beam, at, radius + 4, 0, 2 * Pi, 7, Steel);
        for (const Unit &pod : moment.state().units) {
            if (pod.kind == Kind::Pod)
                batch.addLine(Part::Beam, at + (moment.placeOf(pod) - at).unit() * radius,
                              moment.placeOf(pod), 7, Steel);
        }
    } else if (const float wait = opensIn(unit); wait > 0 && traits.pulse) {
        addArc(batch, Part::Beam, at, radius, 0, 2 * Pi, 4, Steel);
        drawPlates(batch, at, radius, 0, 2 * Pi * wait / traits.pulse->shutSeconds);
    } else if (traits.boss ? !traits.tail
                           : unit.kind == Kind::Pod || isWeakTip(moment.state(), unit)) {
        drawTarget(batch, moment, at, traits.boss ? 38 : 0.8F * radius, struck);
    }
}

} // namespace

bool isOfBoss(Kind kind)
{
    return traitsOf(kind).boss || kind == Kind::Pod || kind == Kind::Coil;
}

void drawBosses(Batch &batch, const Moment &moment)
{
    const std::vector<Unit> &units = moment.state().units;
    // From the last, so that a head lies over its tail.
    for (std::size_t i = units.size(); i > 0; --i) {
        const Unit &unit = units[i - 1];
        const Traits &traits = traitsOf(unit.kind);
        const Vec2 at = moment.placeOf(unit);
        if (traits.boss)
            drawBody(batch, moment, unit, at, secondsIn(unit.warning) / tuning.entranceSeconds);
        else if (isOfBoss(unit.kind) && unit.warning == 0)
            batch.add(unit.kind == Kind::Pod ? Part::Pod : Part::Coil, at, 0.72F * traits.size,
                      tintOf(unit.kind), Vec2::fromAngle(unit.body.velocity.angle()));
    }
    for (const Unit &unit : units) {
        if (isOfBoss(unit.kind) && unit.warning == 0)
            drawGuards(batch, moment, unit);
    }
}

void drawWreck(Batch &batch, const Moment &moment, const Wreck &wreck)
{
    const float apart = float(wreck.age - Wreck::BurstStep) / (Wreck::LastStep - Wreck::BurstStep);
    const Vec2 shudder =
        Vec2::fromAngle(0.9F * float(wreck.age)) * (moment.calm || apart > 0 ? 0.0F : 5.0F);
    drawBody(batch, moment, {.kind = wreck.kind}, wreck.place + shudder,
             std::sqrt(std::max(0.0F, apart)));
    for (int ray = 0; apart < 0 && ray < wreck.age / 16; ++ray)
        batch.addLine(Part::Beam, wreck.place,
                      wreck.place
                          + Vec2::fromAngle(2.4F * float(ray))
                              * std::min(380.0F, 14 * float(wreck.age - 16 * ray)),
                      9, Tint{}.glowing().faded(0.7F));
}

} // namespace blaster
