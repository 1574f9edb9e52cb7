#include "games/blaster/cast.h"

#include "games/blaster/rules/guards.h"

namespace blaster {
namespace {

constexpr Tint Weak = Tint::of(0xFFF27A);
constexpr Tint Steel = Tint::of(0xB9C2E0);

struct Look
{
    std::uint32_t colour;
    enum { Still, Spins, Points } motion;
    int picture; ///< In figures.svg for a boss or its part, and otherwise in enemies.svg.
};

// clang-format off
constexpr EnumTable<Kind, Look> Looks{
    {Kind::Red, {0xFF4763, Look::Spins, 0}},
    {Kind::Orange, {0xFF9230, Look::Points, 1}},
    {Kind::Yellow, {0xFFE93D, Look::Spins, 2}},
    {Kind::Blue, {0x5C9DFF, Look::Spins, 3}},
    {Kind::Shot, {0xFFB3C8, Look::Spins, 4}},
    {Kind::Splitter, {0xD266FF, Look::Spins, 5}},
    {Kind::Shard, {0xE8A8FF, Look::Points, 6}},
    {Kind::Dodger, {0x2EE6C8, Look::Points, 7}},
    {Kind::Shielded, {0xD8DCF0, Look::Points, 8}},
    {Kind::Gnat, {0xFF6FC8, Look::Points, 9}},
    {Kind::Warden, {0x7C8CFF, Look::Spins, int(Figure::Warden)}},
    {Kind::AngryWarden, {0xFF4D9A, Look::Spins, int(Figure::Warden)}},
    {Kind::Hive, {0xFFA01F, Look::Spins, int(Figure::Hive)}},
    {Kind::WokenHive, {0xFF8A2E, Look::Spins, int(Figure::Hive)}},
    {Kind::BurningHive, {0xFF4D3D, Look::Spins, int(Figure::Hive)}},
    {Kind::Rocket, {0xFFB04D, Look::Points, 10}},
    {Kind::Snake, {0xC8FF3D, Look::Points, 11}},
    {Kind::Link, {0x7A8CFF, Look::Points, 12}},
    {Kind::Sniper, {0xFF5CE1, Look::Points, 13}},
    {Kind::Dart, {0xFFD0F4, Look::Points, 14}},
    {Kind::Mortar, {0xFF7A52, Look::Spins, 15}},
    {Kind::Strike, {0xFF5A3C, Look::Still, 0}},
    {Kind::Cutter, {0x4DC3FF, Look::Points, 16}},
    {Kind::Layer, {0xE6C78A, Look::Points, 17}},
    {Kind::Mine, {0xFF7A3D, Look::Spins, 18}},
    {Kind::Nest, {0xFFB82E, Look::Spins, 19}},
    {Kind::Ghost, {0xC4B8FF, Look::Points, 20}},
    {Kind::Thief, {0xFFF0A0, Look::Points, 21}},
    {Kind::Raider, {0xFF6F91, Look::Points, 22}},
    {Kind::Pod, {0xFFF27A, Look::Spins, int(Figure::Pod)}},
    {Kind::Coil, {0xC9805C, Look::Points, int(Figure::Coil)}},
    {Kind::Wyrm, {0xFF9A4D, Look::Points, int(Figure::Wyrm)}},
    {Kind::MoltenWyrm, {0xFF4D3D, Look::Points, int(Figure::Wyrm)}},
    {Kind::WhiteWyrm, {0xFFE8E0, Look::Points, int(Figure::Wyrm)}},
    {Kind::Maw, {0x3DE6D0, Look::Spins, int(Figure::Maw)}},
    {Kind::HungryMaw, {0xA07CFF, Look::Spins, int(Figure::Maw)}},
    {Kind::RavingMaw, {0xFF4D9A, Look::Spins, int(Figure::Maw)}},
    {Kind::Sovereign, {0xFFD9F6, Look::Spins, int(Figure::Sovereign)}},
    {Kind::BareSovereign, {0xFF6FE0, Look::Spins, int(Figure::Sovereign)}},
    {Kind::LastSovereign, {0xFF4747, Look::Spins, int(Figure::Sovereign)}},
};
// clang-format on

bool isFigure(Kind kind)
{
    return traitsOf(kind).boss || kind == Kind::Pod || kind == Kind::Coil;
}

Vec2 facingOf(const Unit &unit)
{
    const Look &look = Looks[unit.kind];
    if (look.motion == Look::Spins)
        return Vec2::fromAngle(float(unit.slot)
                               + float(unit.age % 100'000) / (2 * traitsOf(unit.kind).size));
    const Vec2 way = unit.line == Vec2{} ? unit.body.velocity.unit() : unit.line;
    return look.motion == Look::Points && way != Vec2{} ? way : Vec2{1, 0};
}

void drawWeakPoint(Batch &batch, const Moment &moment, Vec2 at, float size)
{
    batch.add(Figure::Lid, at, 0.8F * size, Tint::of(0));
    batch.add(Figure::Glow, at, size * (1.3F + 0.6F * moment.throb(2)), Weak.glowing().faded(0.6F));
    batch.add(Figure::WeakPoint, at, size, Weak, Vec2::fromAngle(moment.seconds()));
}

/// Steel is what stops bullets, and yellow is where to aim.
void drawGuards(Batch &batch, const Moment &moment, const Unit &unit)
{
    const Traits &traits = traitsOf(unit.kind);
    const Vec2 at = moment.placeOf(unit);
    const float radius = traits.size / 2 + 6;
    if (const auto &armour = traits.armour) {
        const float pitch = 2 * Pi / float(armour->gaps);
        const float half = radians(armour->halfGapDegrees);
        for (int gap = 0; gap < armour->gaps; ++gap) {
            const float middle = gapAngle(unit, *armour) + pitch * float(gap);
            addArc(batch, Figure::Solid, at, radius, middle + half, pitch - 2 * half, 5, Steel);
            drawWeakPoint(batch, moment, at + Vec2::fromAngle(middle) * (radius - 12), 18);
        }
    } else if (hasPods(moment.state(), unit)) {
        addArc(batch, Figure::Solid, at, radius, 0, 2 * Pi, 3.5F, Steel);
        for (const Unit &pod : moment.state().units) {
            if (pod.kind == Kind::Pod)
                batch.addLine(Figure::Beam, at + (moment.placeOf(pod) - at).unit() * radius,
                              moment.placeOf(pod), 5, Weak.glowing().faded(0.7F));
        }
    } else if (const float wait = opensIn(unit); wait > 0 && traits.pulse) {
        batch.add(Figure::Lid, at, 0.42F * traits.size, Steel);
        addArc(batch, Figure::Solid, at, radius, 0, 2 * Pi * wait / traits.pulse->shutSeconds, 3.5F,
               Steel);
    } else if (traits.boss ? !traits.tail
                           : unit.kind == Kind::Pod || isWeakTip(moment.state(), unit)) {
        drawWeakPoint(batch, moment, at, traits.boss ? 28 : 0.42F * traits.size);
    }
}

void drawShip(Batch &batch, const Moment &moment, Vec2 aim)
{
    const State &state = moment.state();
    const Vec2 at = moment.placeOf(state.player);
    if (state.upgrades.drone > 0)
        batch.add(int(Figure::Gunner) + state.upgrades.drone - 1, state.drone, 16, Cyan, aim);
    batch.add(Figure::Glow, at, 56, Cyan.glowing().faded(0.55F));
    batch.add(int(Figure::FirstShip) + state.upgrades.ship, at, 27, Tint::of(0xD8FEFF), aim);
    if (state.safeFor > 0)
        batch.add(Figure::Ring, at, 28 + 8 * std::min(2.0F, secondsIn(state.safeFor)),
                  Cyan.glowing().faded(0.5F + 0.5F * moment.throb(3)));
    if (state.weaponFor > 0)
        addArc(batch, Figure::Beam, at, 31, 0,
               2 * Pi * std::min(1.0F, secondsIn(state.weaponFor) / tuning.weaponSeconds), 3,
               tintOf(state.weapon));
    // The Watcher's eye opens one guess before it strikes.
    if (state.rightGuesses >= tuning.guessesToStrike - 1 && state.endedFor == 0)
        batch.add(Figure::Eye, at, 50, Danger.faded(0.6F + 0.4F * moment.throb(2.5F)));
}

} // namespace

Tint tintOf(Kind kind)
{
    return Tint::of(Looks[kind].colour);
}

Tint tintOf(Weapon weapon)
{
    constexpr EnumTable<Weapon, std::uint32_t> Colours{{Weapon::Own, 0xC8FBFF},
                                                       {Weapon::Fan, 0xFFF3B0},
                                                       {Weapon::Lance, 0x8FD0FF},
                                                       {Weapon::Seeker, 0xB6FFD0},
                                                       {Weapon::Ricochet, 0xE2CCFF}};
    return Tint::of(Colours[weapon]);
}

void drawEnemy(Batch &batch, const Unit &unit, Vec2 position)
{
    const Traits &traits = traitsOf(unit.kind);
    const int picture = Looks[unit.kind].picture;
    const Vec2 facing = facingOf(unit);
    // The shape fills the middle of its picture, and the rest is its glow.
    const float size = 5 + 0.8F * traits.size;
    const Tint tint = tintOf(unit.kind);
    if (unit.warning > 0) {
        const float left = secondsIn(unit.warning) / tuning.mostWarningSeconds;
        batch.add(picture, position, size * (1 - 0.7F * left),
                  tint.glowing().faded(0.5F - 0.3F * left), facing);
    } else if (!isPresent(unit)) {
        batch.add(picture, position, size,
                  tint.glowing().faded(std::max(0.25F, 0.8F - opensIn(unit))), facing);
    } else {
        const bool primed = unit.line != Vec2{} || (traits.fire && unit.actIn < stepsIn(0.35F));
        batch.add(picture, position, size * (primed ? 1.18F : 1), unit.flash > 0 ? Tint{} : tint,
                  facing);
        batch.add(picture, position, size * (primed ? 1.18F : 1),
                  Tint{}.glowing().faded(primed ? 0.6F : 0.16F), facing);
    }
}

void drawEnemies(Batch &batch, const Moment &moment)
{
    for (const Unit &unit : moment.state().units) {
        if (!isFigure(unit.kind) && unit.kind != Kind::Strike)
            drawEnemy(batch, unit, moment.placeOf(unit));
    }
}

void drawFigures(Batch &batch, const Moment &moment, Vec2 aim)
{
    const std::vector<Unit> &units = moment.state().units;
    // From the last, so that a head lies over its tail.
    for (std::size_t i = units.size(); i > 0; --i) {
        const Unit *unit = &units[i - 1];
        if (!isFigure(unit->kind))
            continue;
        const float size = 0.72F * traitsOf(unit->kind).size;
        const Tint tint = tintOf(unit->kind).faded(unit->warning > 0 ? 0.3F : 1);
        batch.add(Looks[unit->kind].picture, moment.placeOf(*unit), size, tint, facingOf(*unit));
        if (unit->flash > 0 && !moment.calm)
            batch.add(Looks[unit->kind].picture, moment.placeOf(*unit), size,
                      Tint{}.glowing().faded(0.4F), facingOf(*unit));
    }
    for (const Unit &unit : units) {
        if (isFigure(unit.kind) && unit.warning == 0)
            drawGuards(batch, moment, unit);
    }
    if (moment.state().lives > 0)
        drawShip(batch, moment, aim);
}

} // namespace blaster
