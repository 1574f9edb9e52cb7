#include "games/blaster/cast.h"

#include "games/blaster/bosses.h"
#include "games/blaster/rules/guards.h"

namespace blaster {
namespace {

struct Look
{
    std::uint32_t colour;
    enum { Still, Spins, Points } motion;
    int picture =
        0; ///< In figures.svg for a hazard, and otherwise in enemies.svg. A boss has none.
};

// clang-format off
constexpr EnumTable<Kind, Look> Looks{
    {Kind::Red, {0xFF4763, Look::Spins, 0}},
    {Kind::Orange, {0xFF9230, Look::Points, 1}},
    {Kind::Yellow, {0xFFE93D, Look::Spins, 2}},
    {Kind::Blue, {0x5C9DFF, Look::Spins, 3}},
    {Kind::Shot, {0xFF8A5C, Look::Spins, int(Figure::Shot)}},
    {Kind::Splitter, {0xD266FF, Look::Spins, 5}},
    {Kind::Shard, {0xE8A8FF, Look::Points, 6}},
    {Kind::Dodger, {0x2EE6C8, Look::Points, 7}},
    {Kind::Shielded, {0xD8DCF0, Look::Points, 8}},
    {Kind::Gnat, {0xFF6FC8, Look::Points, 9}},
    {Kind::Warden, {0xFFB03D, Look::Still}},
    {Kind::AngryWarden, {0xFF6A2E, Look::Still}},
    {Kind::Hive, {0xD98CFF, Look::Still}},
    {Kind::WokenHive, {0xFF6FE0, Look::Still}},
    {Kind::BurningHive, {0xFF4D3D, Look::Still}},
    {Kind::Rocket, {0xC49CFF, Look::Points, 10}},
    {Kind::Snake, {0xC8FF3D, Look::Points, 11}},
    {Kind::Link, {0x7A8CFF, Look::Points, 12}},
    {Kind::Sniper, {0xFF5CE1, Look::Points, 13}},
    {Kind::Dart, {0xFFD0F4, Look::Points, int(Figure::Dart)}},
    {Kind::Mortar, {0xFF7A52, Look::Spins, 15}},
    {Kind::Strike, {0xFF5A3C, Look::Still, 0}},
    {Kind::Cutter, {0x4DC3FF, Look::Points, 16}},
    {Kind::Layer, {0xE6C78A, Look::Points, 17}},
    {Kind::Mine, {0xFF7A3D, Look::Spins, int(Figure::Mine)}},
    {Kind::Nest, {0xFFB82E, Look::Spins, 19}},
    {Kind::Ghost, {0xC4B8FF, Look::Points, 20}},
    {Kind::Thief, {0xFFF0A0, Look::Points, 21}},
    {Kind::Raider, {0xFF6F91, Look::Points, 22}},
    {Kind::Pod, {0xFFB8E8, Look::Still}},
    {Kind::Coil, {0x86C940, Look::Still}},
    {Kind::Wyrm, {0xB4F53D, Look::Still}},
    {Kind::MoltenWyrm, {0xFFE03D, Look::Still}},
    {Kind::WhiteWyrm, {0xFFE8E0, Look::Still}},
    {Kind::Maw, {0xFFB03D, Look::Still}},
    {Kind::HungryMaw, {0xB88CFF, Look::Still}},
    {Kind::RavingMaw, {0xFFE14D, Look::Still}},
    {Kind::Sovereign, {0xFFA04D, Look::Still}},
    {Kind::BareSovereign, {0xFF6FE0, Look::Still}},
    {Kind::LastSovereign, {0xFF4747, Look::Still}},
    {Kind::Mote, {0xFF6FD8, Look::Spins, 4}},
    {Kind::Bee, {0xFFD21F, Look::Points, 14}},
    {Kind::Rivet, {0xFF6A4D, Look::Points, 18}},
    {Kind::Minnow, {0xFF7AA8, Look::Points, 23}},
    {Kind::Glint, {0xE4FF4D, Look::Spins, 24}},
    {Kind::Barb, {0xFF3048, Look::Spins, int(Figure::Barb)}},
    {Kind::Shade, {0xFF3048, Look::Points, int(Figure::Shade)}},
};
// clang-format on

/// Drawn over all effects and labels.
bool isHazard(Kind kind)
{
    return (isMissile(kind) && kind != Kind::Strike) || kind == Kind::Mine;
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

void drawShip(Batch &batch, const Moment &moment, Vec2 aim)
{
    const State &state = moment.state();
    const Vec2 at = moment.placeOf(state.player);
    if (state.upgrades.drone > 0)
        batch.add(int(Figure::Gunner) + state.upgrades.drone - 1, state.drone, 16, Cyan, aim);
    batch.add(int(Figure::FirstShip) + state.upgrades.ship, at, 30, Tint::of(0xB8FCFF), aim);
    if (state.safeFor > 0)
        batch.add(Figure::Ring, at, 34 + 8 * std::min(2.0F, secondsIn(state.safeFor)),
                  Cyan.glowing().faded(0.5F + 0.5F * moment.throb(3)));
    if (state.weaponFor > 0)
        addArc(batch, Figure::Beam, at, 35, 0,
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
    constexpr EnumTable<Weapon, std::uint32_t> Colours{{Weapon::Own, 0x6FE4FF},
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
    const float size = isHazard(unit.kind)
        ? 0.95F * traits.size + 7 * boostOf(batch) * boostOf(batch)
        : 0.95F * traits.size + 3;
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
        if (primed)
            batch.add(picture, position, size * 1.18F, Tint{}.glowing().faded(0.6F), facing);
    }
}

void drawEnemies(Batch &batch, const Moment &moment)
{
    for (const Unit &unit : moment.state().units) {
        if (!isOfBoss(unit.kind) && !isHazard(unit.kind) && unit.kind != Kind::Strike)
            drawEnemy(batch, unit, moment.placeOf(unit));
    }
}

void drawFigures(Batch &batch, const Moment &moment, Vec2 aim)
{
    for (const Unit &unit : moment.state().units) {
        if (!isHazard(unit.kind))
            continue;
        const Vec2 at = moment.placeOf(unit);
        drawEnemy(batch, unit, at);
        if (unit.kind == Kind::Shot)
            batch.add(Figure::Dot, at, 6 * boostOf(batch), Tint{});
    }
    if (moment.state().lives > 0)
        drawShip(batch, moment, aim);
}

} // namespace blaster
