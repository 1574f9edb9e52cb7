#include "games/arena/arenascene.h"

#include "core/circle.h"
#include "games/arena/wardrobe.h"

namespace arena {
namespace {

constexpr float SwallowSeconds = 0.2F;
constexpr Tint Danger = Tint::of(0xFF3B5C);

} // namespace

void Scene::reset(const State *state, int self)
{
    m_state = state;
    m_self = self;
    m_sight = state->snakes[self].sight();
    m_intent = state->snakes[self].command;
    m_swallows.clear();
    m_sparks.clear();
}

void Scene::step(const Changes &changes)
{
    m_sight = std::lerp(m_sight, m_state->snakes[m_self].sight(), 0.03F);
    m_sparks.step(StepSeconds);
    for (Swallow &swallow : m_swallows)
        swallow.progress += StepSeconds / SwallowSeconds;
    std::erase_if(m_swallows, [](const Swallow &swallow) { return swallow.progress >= 1; });

    for (const Changes::Meal &meal : changes.meals)
        m_swallows.push_back({meal});
    for (const Changes::Death &death : changes.deaths) {
        const Snake &snake = m_state->snakes[death.snake];
        const Tint tint = Wardrobe::skin(snake.skin).main.glowing();
        m_sparks.add({.picture = Halo,
                      .position = snake.head,
                      .tint = tint,
                      .halfSize = snake.radius(),
                      .growth = 5});
        m_sparks.add({.picture = Pellet,
                      .position = snake.head,
                      .tint = tint,
                      .count = 22,
                      .speed = 420,
                      .halfSize = 12,
                      .seconds = 0.8F});
    }
}

void Scene::draw(Batch &batch) const
{
    for (const Food &food : m_state->food) {
        if (batch.sees(food.position, 40))
            drawFood(batch, food, food.position,
                     food.born == 0 ? 1
                                    : std::min(1.0F, float(m_state->step - food.born + 1) / 12));
    }
    for (const auto &[meal, progress] : m_swallows) {
        const Vec2 mouth = headOf(m_state->snakes[meal.snake]);
        drawFood(batch, meal.food, lerp(meal.food.position, mouth, progress * (2 - progress)),
                 1 - progress / 2);
    }

    const Snake &self = m_state->snakes[m_self];
    const Snake *leader = &self;
    for (const Snake &snake : m_state->snakes) {
        if (snake.alive && &snake != &self)
            drawSnake(batch, snake, m_lag, {snake.command.heading, snake.boosting});
        if (snake.alive && (!leader->alive || snake.mass > leader->mass))
            leader = &snake;
    }
    if (self.alive)
        drawSnake(batch, self, m_lag, {m_intent.heading, m_intent.boost && self.canBoost()});
    if (leader->alive && !leader->trail.empty())
        batch.add(Crown, headOf(*leader) - Vec2{0, leader->radius() + 10}, 14, Tint::of(0xFFCB4D));

    drawWall(batch);
    m_sparks.draw(batch, m_lag);
}

void Scene::drawMap(Batch &batch) const
{
    const float dot = 1.3F / batch.zoom();
    for (const Snake &snake : m_state->snakes) {
        if (!snake.alive)
            continue;
        const Tint tint = Wardrobe::skin(snake.skin).main.faded(0.8F);
        batch.add(Disc, snake.head / m_state->radius, dot, tint);
        for (std::size_t i = 0; i + 8 < snake.trail.size(); i += 8)
            batch.add(Disc, snake.trail[i] / m_state->radius, dot, tint);
    }
    const Vec2 own = camera() / m_state->radius;
    batch.add(Disc, own, 5.4F * dot, {});
    batch.add(Disc, own, 4.2F * dot, Tint::of(0x060914));
    batch.add(Disc, own, 2.4F * dot, {});
}

void Scene::drawSnake(Batch &batch, const Snake &snake, float lag, Command intent)
{
    const float radius = snake.radius();
    const float length = float(std::ssize(snake.trail) - 2) * tuning.spacing;
    if (snake.trail.empty() || !batch.sees(snake.head, length + 4 * radius))
        return;

    const Wardrobe::Skin &skin = Wardrobe::skin(snake.skin);
    const float behind = snake.speed() * lag;
    const float stride = radius / 2;
    const int discs = int(length / stride);
    const auto at = [&](int disc) { return snake.along(behind + float(disc) * stride); };

    if (intent.boost) {
        for (int i = 0; i <= discs; i += 3) {
            const float pulse = 0.55F + 0.3F * std::sin(0.5F * float(i) - 0.4F * float(snake.age));
            batch.add(Glow, at(i), 2.3F * radius, skin.main.glowing().faded(pulse));
        }
    }
    for (int i = discs; i >= 0; --i) {
        const Vec2 position = at(i);
        if (!batch.sees(position, radius))
            continue;
        const Vec2 facing = i == 0 ? Vec2::fromAngle(snake.heading) : (at(i - 1) - position).unit();
        const float taper = std::min(1.0F, 0.6F + 0.1F * (length / stride - float(i)));
        const bool striped = i % (skin.mainDiscs + skin.stripeDiscs) >= skin.mainDiscs;
        batch.add(Segment, position, radius * taper,
                  (striped ? skin.stripe : skin.main).faded(snake.solid() ? 1 : 0.75F), facing);
    }

    const Vec2 facing = Vec2::fromAngle(snake.heading);
    batch.add(Eyes, at(0), radius, {}, facing);
    batch.add(Pupils, at(0) + Vec2::fromAngle(intent.heading) * (0.15F * radius), radius, {},
              facing);

    if (!snake.solid()) {
        std::vector<Vec2> body;
        for (int i = 0; i <= discs; ++i)
            body.push_back(at(i));
        const Circle halo = enclosingCircle(std::move(body));
        const float left = float(tuning.shieldSteps - snake.age) / 30;
        batch.add(Halo, halo.centre, 1.08F * (halo.radius + radius),
                  skin.main.glowing().faded(left));
    }
}

void Scene::drawFood(Batch &batch, const Food &food, Vec2 position, float scale) const
{
    const float throb =
        1 + 0.12F * std::sin(float((m_state->step + food.id % 1000 * 13) % 6283) / 10);
    const float size = (9 + 2.6F * float(food.value)) * scale * throb;
    batch.add(Pellet, position, size, Wardrobe::skin(food.skin).main);
}

void Scene::drawWall(Batch &batch) const
{
    constexpr int Pieces = 160;
    const float reach = batch.halfSize().length();
    if (batch.centre().length() + reach < m_state->radius - 60)
        return;
    const auto corner = [](int i) { return Vec2::fromAngle(2 * Pi * float(i) / Pieces); };
    const float depth = std::max(60.0F, batch.centre().length() + reach - m_state->radius);
    const float outer = m_state->radius + depth;
    for (int i = 0; i < Pieces; ++i) {
        // As wide as the wedge is at its far end, so that neighbours leave no gap.
        const Vec2 middle = (corner(i) + corner(i + 1)).unit();
        batch.addLine(Solid, middle * m_state->radius, middle * outer, outer * Pi / Pieces + 1,
                      Tint::of(0x2B0D1E));
    }
    for (int i = 0; i < Pieces; ++i)
        batch.addLine(Rim, corner(i) * m_state->radius, corner(i + 1) * m_state->radius, 36,
                      Danger);
}

} // namespace arena
