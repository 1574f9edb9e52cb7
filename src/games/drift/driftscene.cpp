#include "games/drift/driftscene.h"

#include "games/drift/pen.h"

namespace drift {

void Scene::step(const State &state, const Events &events)
{
    m_debris.step(StepSeconds);
    for (Shock &shock : m_shocks)
        shock.age += StepSeconds / 0.45F;
    std::erase_if(m_shocks, [](const Shock &shock) { return shock.age >= 1; });

    const Vec2 back = -Vec2::fromAngle(state.heading);
    if (state.thrusting && state.step % 2 == 0)
        m_debris.add({.picture = int(Picture::Disc),
                      .position = state.ship.position + back * 20,
                      .tint = Flame.glowing(),
                      .speed = 45,
                      .halfSize = 2.5F,
                      .drift = back * 170});
    if (state.isFast() && state.deadFor == 0 && state.step % 3 == 0)
        m_debris.add({.picture = int(Picture::Glow),
                      .position = state.ship.position,
                      .tint = Gold.glowing().faded(0.35F),
                      .halfSize = 14,
                      .seconds = 0.6F});

    m_bossFlash = std::max(0.0F, m_bossFlash - 7 * StepSeconds);
    for (Echo &echo : m_echoes) {
        if (--echo.wait == 0)
            burst(echo.place, 44, echo.tint);
    }
    std::erase_if(m_echoes, [](const Echo &echo) { return echo.wait == 0; });
    for (const Event &event : events)
        show(state, event);
}

void Scene::show(const State &state, const Event &event)
{
    const Vec2 at = event.place;
    switch (EventId(event.id.index)) {
    case EventId::Fired:
        return flash(at + Vec2::fromAngle(state.heading) * 28, 20, Gold, 0.09F);
    case EventId::Burst:
        if (event.subject == Thing::Boss)
            scatterEchoes(at, 150, 14, {Flame, Hostile});
        return burst(at, Thing{Thing::Kind(event.subject)}.radius(),
                     event.subject <= Thing::Pebble ? tintOf(Material::Plain, state.layout.world)
                                                    : Flame);
    case EventId::Crashed:
    case EventId::Exploded:
        m_shocks.push_back({at, std::max(80.0F, float(event.amount)), White});
        return burst(at, 60, Flame);
    case EventId::Dented:
        if (event.subject == Thing::Boss)
            m_bossFlash = 1;
        flash(at, 34, Flame, 0.18F);
        return sparkle(at, 9, 340, Gold);
    case EventId::Deflected:
    case EventId::Bumped:
    case EventId::Grazed:
        return sparkle(at, 7, 260, event.id == EventId::Deflected ? White : Gold);
    case EventId::Collected:
    case EventId::Gathered:
    case EventId::Hooked:
        m_shocks.push_back({at, 55, Prize});
        return sparkle(at, 12, 280, Prize);
    case EventId::TaskDone:
        m_shocks.push_back({at, 130, Prize});
        return sparkle(at, 24, 420, Prize);
    case EventId::Won:
        for (const float radius : {350.0F, 600.0F, 900.0F})
            m_shocks.push_back({at, radius, Prize});
        scatterEchoes(tuning.field / 2, 300, 12, {Prize, Gold});
        return sparkle(at, 70, 1300, Gold);
    case EventId::Jumped:
    case EventId::SaucerCame:
        m_shocks.push_back({at, 60, Violet});
        return sparkle(at, 16, 260, Violet);
    case EventId::Slung:
    case EventId::ComboRose:
        return m_shocks.push_back({at, 70, Gold});
    case EventId::Enraged:
        m_shocks.push_back({at, 520, Hostile});
        return scatterEchoes(at, 100, 5, {Flame, Hostile});
    default:
        return;
    }
}

void Scene::scatterEchoes(Vec2 place, float reach, int count, std::array<Tint, 2> tints)
{
    for (int i = 0; i < count; ++i) {
        const Vec2 way = Vec2::fromAngle(2.4F * float(i));
        m_echoes.push_back(
            {place + way * (reach * m_random.between(0.4F, 1)), tints[i % 2], 8 + 11 * i});
    }
}

/// A flash, a fireball and a shock wave, and then chunks, splinters and embers that linger.
void Scene::burst(Vec2 place, float size, Tint tint)
{
    flash(place, 1.6F * size + 14, White, 0.16F);
    m_shocks.push_back({place, 40 + 2.2F * size, tint});
    m_debris.add({.picture = int(Picture::Glow),
                  .position = place,
                  .tint = tint.glowing().faded(0.7F),
                  .count = 4,
                  .speed = 3 * size,
                  .halfSize = 0.6F * size + 10,
                  .growth = 0.6F,
                  .seconds = 0.55F});
    m_debris.add({.picture = int(Picture::Cratered),
                  .position = place,
                  .tint = tint,
                  .count = 4 + int(size / 6),
                  .speed = 200 + 4 * size,
                  .halfSize = 4 + size / 9,
                  .growth = -0.8F,
                  .seconds = 1.1F});
    m_debris.add({.picture = int(Picture::Disc),
                  .position = place,
                  .tint = Flame.glowing(),
                  .count = 8 + int(size / 3),
                  .speed = 260 + 6 * size,
                  .halfSize = 3.5F,
                  .seconds = 1.3F});
    sparkle(place, 6 + int(size / 5), 300 + 6 * size, White);
}

void Scene::flash(Vec2 place, float radius, Tint tint, float seconds)
{
    m_debris.add({.picture = int(Picture::Glow),
                  .position = place,
                  .tint = tint.glowing(),
                  .count = 2,
                  .halfSize = radius,
                  .growth = 0.4F,
                  .seconds = seconds});
}

void Scene::sparkle(Vec2 place, int count, float speed, Tint tint)
{
    m_debris.add({.picture = int(Picture::Beam),
                  .position = place,
                  .tint = tint.glowing(),
                  .count = count,
                  .speed = speed,
                  .halfSize = 11,
                  .growth = -0.5F,
                  .seconds = 0.7F});
}

void Scene::draw(Batch &batch, const State &state, float lag, bool flame) const
{
    const Pen pen{batch, state, lag};
    drawSpace(pen);
    drawLair(pen);
    drawPlanets(pen);
    drawEdges(pen);
    drawTask(pen);
    m_debris.draw(batch, lag);
    for (const Shock &shock : m_shocks)
        pen.ring(shock.centre, shock.radius * std::sqrt(shock.age), shock.tint.faded(1 - shock.age),
                 1 + 3 * (1 - shock.age));
    drawThings(pen);
    drawBoss(pen, m_bossFlash);
    drawForecast(pen);
    drawShip(pen, flame);
}

} // namespace drift
