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

    for (const Event &event : events) {
        const Vec2 at = event.place;
        switch (EventId(event.id.index)) {
        case EventId::Burst:
            burst(at, Thing{Thing::Kind(event.subject)}.radius(),
                  event.subject <= Thing::Pebble ? Ice : Flame);
            break;
        case EventId::Crashed:
        case EventId::Exploded:
            burst(at, 60, Flame);
            m_shocks.push_back({at, std::max(80.0F, float(event.amount)), Flame});
            break;
        case EventId::Dented:
        case EventId::Deflected:
        case EventId::Bumped:
        case EventId::Grazed:
            sparkle(at, 6, 200, event.id == EventId::Deflected ? White : Gold);
            break;
        case EventId::Collected:
        case EventId::Gathered:
        case EventId::Hooked:
            sparkle(at, 12, 240, Prize);
            break;
        case EventId::TaskDone:
        case EventId::Won:
            sparkle(at, 24, 380, Prize);
            m_shocks.push_back({at, event.id == EventId::Won ? 500.0F : 110.0F, Prize});
            break;
        case EventId::Jumped:
        case EventId::SaucerCame:
            sparkle(at, 16, 260, Violet);
            m_shocks.push_back({at, 60, Violet});
            break;
        case EventId::Slung:
        case EventId::ComboRose:
            m_shocks.push_back({at, 70, Gold});
            break;
        case EventId::Enraged:
            m_shocks.push_back({at, 320, Hostile});
            break;
        default:
            break;
        }
    }
}

void Scene::burst(Vec2 place, float size, Tint tint)
{
    m_debris.add({.picture = int(Picture::Disc),
                  .position = place,
                  .tint = tint.glowing(),
                  .count = 6 + int(size / 2),
                  .speed = 120 + 4 * size,
                  .halfSize = 2.5F,
                  .seconds = 0.9F});
    m_debris.add({.picture = int(Picture::Glow),
                  .position = place,
                  .tint = tint.glowing(),
                  .halfSize = size,
                  .growth = 1,
                  .seconds = 0.3F});
    sparkle(place, 3 + int(size / 8), 60 + 3 * size, White);
}

void Scene::sparkle(Vec2 place, int count, float speed, Tint tint)
{
    m_debris.add({.picture = int(Picture::Beam),
                  .position = place,
                  .tint = tint.glowing(),
                  .count = count,
                  .speed = speed,
                  .halfSize = 8,
                  .growth = -0.5F,
                  .seconds = 0.7F});
}

void Scene::draw(Batch &batch, const State &state, float lag, bool flame) const
{
    const Pen pen{batch, state, lag};
    drawSpace(pen);
    drawPlanets(pen);
    drawEdges(pen);
    drawTask(pen);
    m_debris.draw(batch, lag);
    for (const Shock &shock : m_shocks)
        pen.ring(shock.centre, shock.radius * std::sqrt(shock.age), shock.tint.faded(1 - shock.age),
                 2);
    drawThings(pen);
    drawForecast(pen);
    drawShip(pen, flame);
}

} // namespace drift
