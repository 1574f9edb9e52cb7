#include "games/blaster/blasterscene.h"

namespace blaster {
namespace {

constexpr Tint Cyan = Tint::of(0x6FF7FF);
constexpr Tint Green = Tint::of(0x5CFF8A);
constexpr Tint Gold = Tint::of(0xFFCB4D);

struct Look
{
    std::uint32_t colour;
    enum { Still, Spins, Points } motion;
};

constexpr EnumTable<Kind, Look> Looks{
    {Kind::Red, {0xFF3D5A, Look::Still}},         {Kind::Orange, {0xFF9230, Look::Points}},
    {Kind::Yellow, {0xFFE93D, Look::Spins}},      {Kind::Blue, {0x4D8DFF, Look::Still}},
    {Kind::Shot, {0xA8C8FF, Look::Spins}},        {Kind::Splitter, {0xC95CFF, Look::Spins}},
    {Kind::Shard, {0xE0A0FF, Look::Points}},      {Kind::Dodger, {0x2EE6B8, Look::Points}},
    {Kind::Shielded, {0xD8DCF0, Look::Points}},   {Kind::Gnat, {0xFF6FC8, Look::Still}},
    {Kind::Warden, {0x6C7CFF, Look::Still}},      {Kind::AngryWarden, {0xFF4D9A, Look::Spins}},
    {Kind::Hive, {0xFFC22E, Look::Still}},        {Kind::WokenHive, {0xFF8A2E, Look::Spins}},
    {Kind::BurningHive, {0xFF3D3D, Look::Spins}},
};

Tint tintOf(Kind kind)
{
    return Tint::of(Looks[kind].colour);
}

} // namespace

void Scene::clear()
{
    m_sparks.clear();
    m_floor = {};
}

void Scene::step(const State &state, const Events &events)
{
    m_sparks.step(StepSeconds);
    m_floor.step();
    for (const Bullet &bullet : state.bullets)
        m_floor.push(bullet.body.position, 55, 9);
    if (state.lives > 0 && state.step % 3 == 0 && state.player.velocity != Vec2{}) {
        m_sparks.add({.picture = Solid,
                      .position = state.player.position,
                      .tint = Cyan.glowing().faded(0.7F),
                      .speed = 30,
                      .halfSize = 2.5F,
                      .seconds = 0.6F});
    }
    for (const Event &event : events) {
        const auto type = EventId(event.id.index);
        const auto kind = Kind(event.subject);
        const Vec2 at = event.place;
        const Tint tint = tintOf(kind).glowing();
        const float size = traitsOf(kind).size;
        const auto spray = [&](Tint colour, int count, float speed, float seconds) {
            m_sparks.add({.picture = Solid,
                          .position = at,
                          .tint = colour,
                          .count = count,
                          .speed = speed,
                          .halfSize = 2.2F,
                          .growth = -0.5F,
                          .seconds = seconds});
        };
        const auto wave = [&](Tint colour, float from, float to, float seconds) {
            m_sparks.add({.picture = Frame,
                          .position = at,
                          .tint = colour,
                          .halfSize = from,
                          .growth = to / from - 1,
                          .seconds = seconds});
        };
        switch (type) {
        case EventId::Appeared:
            wave(tint, size / 2, 10 + 1.5F * size, 0.3F);
            m_floor.push(at, 50 + size, -8 * size);
            break;
        case EventId::Hit:
        case EventId::Blocked:
            spray(type == EventId::Hit ? tint : Tint{}, 3, 150, 0.25F);
            break;
        case EventId::Killed:
        case EventId::BossKilled:
        case EventId::Morphed:
            spray(tint, int(size * size / 5), 160 + 9 * size, 0.6F + size / 60);
            if (size >= 10) {
                m_sparks.add({.picture = Glow,
                              .position = at,
                              .tint = tint,
                              .halfSize = 20 + 2 * size,
                              .growth = 0.6F,
                              .seconds = 0.3F});
            }
            m_floor.push(at, 60 + 3 * size, 26 * size);
            break;
        case EventId::Gem:
        case EventId::Coin:
            spray((type == EventId::Gem ? Green : Gold).glowing(), 4, 90, 0.25F);
            break;
        case EventId::Hurt:
            spray(Cyan.glowing(), 70, 420, 0.9F);
            wave(Cyan.glowing(), 10, tuning.shockRadius, 0.35F);
            m_floor.push(at, 220, 700);
            break;
        case EventId::Bombed:
            m_floor.push(at, 520, 1000);
            for (int ring = 0; ring < 8; ++ring)
                m_sparks.add({.picture = Bolt,
                              .position = at,
                              .tint = Cyan.glowing(),
                              .count = 20,
                              .speed = 2200,
                              .halfSize = 20,
                              .seconds = 0.9F});
            break;
        case EventId::Fired:
        case EventId::NewWave:
        case EventId::Count:
            break;
        }
    }
}

void Scene::draw(Batch &batch, const State &state, float lag, Vec2 aim, bool calm) const
{
    const auto placeOf = [lag](const Body &body) { return body.position - body.velocity * lag; };
    const Vec2 player = placeOf(state.player);
    drawFloor(batch, player, calm);
    drawField(batch, player);
    m_sparks.draw(batch, lag);

    for (const Pickup &pickup : state.pickups) {
        const Tint tint = (pickup.coin ? Gold : Green)
                              .faded(float(pickup.stepsLeft) / float(stepsIn(1.5F)) + 0.2F);
        batch.add(pickup.coin ? Coin : Gem, placeOf(pickup.body), 8, tint);
    }
    for (const Bullet &bullet : state.bullets)
        batch.add(Bolt, placeOf(bullet.body), 11, Tint::of(0xE6FDFF),
                  bullet.body.velocity / tuning.bulletSpeed);
    // Halos fade out as the field fills: a crowd of them would be a fog, and slow to draw.
    const float halo = 0.55F * std::min(1.0F, 2 - float(state.units.size()) / 80);
    for (const Unit &unit : state.units) {
        const Vec2 at = unit.warning > 0 ? unit.body.position : placeOf(unit.body);
        if (halo > 0 && unit.warning == 0)
            batch.add(Glow, at, 12 + 1.3F * traitsOf(unit.kind).size,
                      tintOf(unit.kind).glowing().faded(halo));
        drawUnit(batch, unit, at, state.step);
    }

    if (state.lives > 0) {
        batch.add(Glow, player, 34, Cyan.glowing().faded(0.45F));
        batch.add(Ship, player, 15, Cyan, aim);
        batch.add(Arrow, player + aim * 24, 6, Cyan.faded(0.8F), aim);
        if (state.safeFor > 0)
            batch.add(Frame, player, 14 + float(std::min(240, state.safeFor)) / 24, Cyan.glowing(),
                      Vec2::fromAngle(float(state.safeFor) / 12));
    }
    markThreats(batch, state);
}

void Scene::drawUnit(Batch &batch, const Unit &unit, Vec2 position, int step)
{
    const float size = traitsOf(unit.kind).size;
    const int picture = FirstEnemy + int(unit.kind);
    if (unit.warning > 0) {
        const float left = float(unit.warning) / float(stepsIn(tuning.mostWarningSeconds));
        batch.add(Frame, position, size * 0.8F + std::min(30.0F, 2 * size) * left,
                  tintOf(unit.kind).faded(1 - 0.6F * left));
        return;
    }
    const auto motion = Looks[unit.kind].motion;
    const Vec2 facing = motion == Look::Points ? unit.body.velocity.unit()
        : motion == Look::Spins                ? Vec2::fromAngle(float(step % 100'000) / (2 * size))
                                               : Vec2{1, 0};
    // The shape fills the middle of its picture, and the rest is its glow.
    batch.add(picture, position, 3 + size, unit.flash > 0 ? Tint{} : tintOf(unit.kind), facing);
}

void Scene::drawFloor(Batch &batch, Vec2 player, bool calm) const
{
    // Threads brighten where they are bent, and near the ship, which makes it easy to find.
    const float halfWidth = 0.3F + 1 / batch.zoom();
    m_floor.forEachThread([&](const Fabric::Knot &from, const Fabric::Knot &to) {
        const float bend = calm ? 0 : std::min(1.0F, (from.shift + to.shift).length() / 26);
        const float lit = std::max(0.0F, 1 - distance(from.home, player) / 170);
        const Tint tint{std::uint8_t(90 + 110 * bend), std::uint8_t(77 + 70 * lit), 255, 0};
        batch.addLine(Beam, calm ? from.home : from.place(), calm ? to.home : to.place(), halfWidth,
                      tint.faded(0.24F + 0.36F * lit + 0.4F * bend));
    });
}

void Scene::drawField(Batch &batch, Vec2 player)
{
    // Far dust, which slides behind the grid as the player moves.
    Random sky;
    for (int i = 0; i < 140; ++i) {
        const float depth = sky.between(0.02F, 0.12F);
        const Vec2 place{sky.between(-40, 1040), sky.between(-40, 640)};
        batch.add(Solid, place - (player - tuning.field / 2) * depth, 0.5F + 7 * depth,
                  Tint::of(i % 3 == 0 ? 0xFF7AD9 : 0x7A8CFF).faded(4 * depth));
    }

    const Vec2 corners[] = {{}, {tuning.field.x, 0}, tuning.field, {0, tuning.field.y}, {}};
    for (int i = 0; i < 4; ++i) {
        batch.addLine(Solid, corners[i], corners[i + 1], 5, Tint::of(0xC94DFF).faded(0.25F));
        batch.addLine(Solid, corners[i], corners[i + 1], 1.5F, Tint::of(0xF0B8FF));
    }
}

void Scene::markThreats(Batch &batch, const State &state)
{
    constexpr int MostMarks = 30;
    const Vec2 edge = batch.halfSize() - Vec2{10, 10};
    int marks = 0;
    for (const Unit &unit : state.units) {
        // A swarm is slow, and its marks would crowd out those that matter.
        if (unit.kind == Kind::Shot || unit.kind == Kind::Gnat
            || batch.sees(unit.body.position, traitsOf(unit.kind).size))
            continue;
        if (++marks > MostMarks)
            return;
        const Vec2 offset = unit.body.position - batch.centre();
        const float beyond = std::max(std::abs(offset.x) / edge.x, std::abs(offset.y) / edge.y);
        batch.add(Arrow, batch.centre() + offset / beyond,
                  traitsOf(unit.kind).boss ? 16 : 5 + 5 / beyond, tintOf(unit.kind), offset.unit());
    }
}

} // namespace blaster
