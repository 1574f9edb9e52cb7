#include "games/arena/arenascene.h"

#include "games/arena/chart.h"
#include "games/arena/menace.h"
#include "games/arena/rules/players.h"
#include "games/arena/spread.h"

namespace arena {
namespace {

constexpr float SwallowSeconds = 0.2F;
constexpr float BurstSeconds = 0.45F;
constexpr float GulpSpeed = 330; ///< Units a second, down the body.

} // namespace

void Scene::reset(const State *state, int self, std::vector<int> friends)
{
    m_state = state;
    m_self = self;
    m_friends = std::move(friends);
    m_sight = wantedSight();
    m_intent = own().command;
    m_swallows.clear();
    m_gulps.clear();
    m_corpses.clear();
    m_sparks.clear();
}

void Scene::step(const Changes &changes)
{
    m_sight = std::lerp(m_sight, wantedSight(), 0.03F);
    m_sparks.step(StepSeconds);
    stepMeals(changes);
    stepDeaths(changes);
    for (const Changes::Bite &bite : changes.bites)
        explode(m_state->snakes[bite.biter].head, tintOf(Power::Fang), 30);
    for (const Vec2 rock : changes.crushed)
        shatter(rock);
    if (changes.emerged) {
        shatter(m_state->snakes[*changes.emerged].head);
        explode(m_state->snakes[*changes.emerged].head, Wardrobe::Danger, 60);
    }
    if (changes.reared)
        explode(m_state->snakes[m_state->nemesis.snake].head, Wardrobe::Danger, 30);
    if (changes.quenched)
        explode(*changes.quenched, tintOf(Power::Ghost), 70);
    if (changes.reached)
        explode(*changes.reached, Wardrobe::Gold, 30);
}

float Scene::wantedSight() const
{
    // A server sends only what is near.
    return own().sight() * (m_state->party ? 1 : 1.15F);
}

void Scene::stepMeals(const Changes &changes)
{
    for (Swallow &swallow : m_swallows)
        swallow.progress += StepSeconds / SwallowSeconds;
    std::erase_if(m_swallows, [](const Swallow &swallow) { return swallow.progress >= 1; });
    for (float &gulp : m_gulps)
        gulp += GulpSpeed * StepSeconds;
    std::erase_if(m_gulps,
                  [&](float gulp) { return gulp > float(own().segments()) * tuning.spacing; });

    for (const Changes::Meal &meal : changes.meals) {
        m_swallows.push_back({meal});
        if (meal.snake != m_self)
            continue;
        if (meal.food.power != Power::None)
            explode(meal.food.position, tintOf(meal.food.power), 14);
        if (meal.food.value > 1 && (m_gulps.empty() || m_gulps.back() > 4 * own().radius()))
            m_gulps.push_back(0);
    }
}

/// A body bursts from the head down, like a fuse.
void Scene::stepDeaths(const Changes &changes)
{
    for (const Changes::Death &death : changes.deaths) {
        Snake body = m_state->snakes[death.snake];
        body.mass = std::max(body.mass, death.mass);
        if (distance(body.head, own().head) > 4 * m_sight)
            continue;
        explode(body.head, skinOf(death.snake).main,
                body.radius() * (death.killer == m_self ? 2.5F : 1));
        m_corpses.push_back({std::move(body), skinOf(death.snake)});
    }
    for (Corpse &corpse : m_corpses) {
        const Snake &body = corpse.body;
        corpse.burst += StepSeconds / (body.armoured() ? 3 * BurstSeconds : BurstSeconds);
        m_sparks.add(
            {.picture = int(Sprite::Star),
             .position = body.along(corpse.burst * float(body.trail.size()) * tuning.spacing),
             .tint = corpse.skin.main.glowing(),
             .count = 3,
             .speed = 14 * body.radius(),
             .halfSize = body.radius()});
    }
    std::erase_if(m_corpses, [](const Corpse &corpse) { return corpse.burst >= 1; });
}

void Scene::explode(Vec2 place, Tint tint, float size)
{
    m_sparks.add({.picture = int(Sprite::Halo),
                  .position = place,
                  .tint = tint.glowing(),
                  .halfSize = size,
                  .growth = 5});
    m_sparks.add({.picture = int(Sprite::Star),
                  .position = place,
                  .tint = tint.glowing(),
                  .count = 22,
                  .speed = 300 + 8 * size,
                  .halfSize = 12,
                  .seconds = 0.8F});
}

void Scene::shatter(Vec2 place)
{
    m_sparks.add({.picture = int(Sprite::Segment),
                  .position = place,
                  .tint = Tint::of(0x8C9488),
                  .count = 24,
                  .speed = 480,
                  .halfSize = 16,
                  .seconds = 0.8F});
}

Wardrobe::Skin Scene::skinOf(int index) const
{
    const Snake &snake = m_state->snakes[index];
    const Wardrobe::Skin &skin = Wardrobe::skinOf(snake, m_state->course.scenery);
    const bool plainBot = index != m_self && snake.driver < Driver::Person && snake.team == NoTeam
        && !Wardrobe::hasOwnFace(snake);
    return plainBot ? Wardrobe::varied(skin, index / tuning.skins) : skin;
}

void Scene::draw(Batch &batch) const
{
    drawSites(batch, *m_state);
    drawWarnings(batch, *m_state);
    for (const Food &food : m_state->food) {
        if (batch.sees(food.position, 40))
            drawFood(batch, food, food.position,
                     food.born == 0 ? 1 : std::min(1.0F, float(m_state->step - food.born + 1) / 12),
                     m_state->step);
    }
    for (const auto &[meal, progress] : m_swallows) {
        const Vec2 mouth = headOf(m_state->snakes[meal.snake]);
        drawFood(batch, meal.food, lerp(meal.food.position, mouth, progress * (2 - progress)),
                 1 - progress / 2, m_state->step);
    }
    for (const Corpse &corpse : m_corpses)
        Figure{.skin = corpse.skin, .burst = corpse.burst}.draw(batch, corpse.body);

    const Snake *leader = &own();
    for (int i = 0; i < std::ssize(m_state->snakes); ++i) {
        const Snake &snake = m_state->snakes[i];
        if (i != m_self && snake.driver != Driver::Giant)
            drawSnake(batch, i);
        if (snake.alive && (!leader->alive || snake.score() > leader->score()))
            leader = &snake;
    }
    drawSnake(batch, m_self);
    for (int i = 0; i < std::ssize(m_state->snakes); ++i) {
        if (m_state->snakes[i].driver == Driver::Giant)
            drawSnake(batch, i);
    }
    if (m_state->party)
        leader = m_state->soleLeader();
    if (leader && leader->alive && !leader->trail.empty() && m_state->isContest())
        batch.add(Sprite::Crown, headOf(*leader) - Vec2{0, leader->radius() + 10}, 14,
                  Wardrobe::Gold);

    drawWall(batch, *m_state);
    m_sparks.draw(batch, m_lag);
    if (own().alive)
        drawPointers(batch, *m_state, camera(), m_sight);
}

void Scene::drawFaces(Batch &batch) const
{
    for (const Snake &snake : m_state->snakes) {
        if (snake.alive && Wardrobe::hasOwnFace(snake))
            drawMonstrousFace(batch, *m_state, snake, headOf(snake));
    }
}

void Scene::drawMap(Batch &batch) const
{
    arena::drawMap(batch, *m_state, camera(), m_friends);
}

void Scene::drawSnake(Batch &batch, int index) const
{
    const Snake &snake = m_state->snakes[index];
    if (!snake.alive || snake.trail.empty())
        return;
    const bool person = index == m_self || std::ranges::contains(m_friends, index);
    Figure figure{.skin = skinOf(index),
                  .intent = {snake.command.heading, snake.boosting},
                  .lag = m_lag,
                  .outlined = person && (!m_friends.empty() || snake.team != NoTeam),
                  .wanted = snake.marked && m_state->quest.asks(Task::Kind::Hunt),
                  .angry = snake.killer == m_self && bearsGrudge(snake, index),
                  .greedy = !person && temperOf(index) == Temper::Greedy};
    if (index == m_self) {
        figure.intent = {m_intent.heading, m_intent.boost && snake.canBoost()};
        figure.gulps = m_gulps;
    }

    const Vec2 head = headOf(snake);
    const float radius = snake.radius();
    if (snake.power == Power::Magnet) {
        const float pull = 1 - float(m_state->step % 30) / 30;
        batch.add(Sprite::Halo, head, radius + pull * tuning.magnetReach,
                  tintOf(Power::Magnet).glowing().faded(0.5F * (1 - pull)));
    }
    figure.draw(batch, snake);
    for (int i = 0; snake.dizzy() && i < 3; ++i)
        batch.add(Sprite::Star,
                  head
                      + Vec2::fromAngle(0.15F * float(snake.age) + 2.1F * float(i)) * (radius + 12),
                  12, Wardrobe::Gold);
    if (figure.wanted)
        batch.add(Sprite::Reticle, head, (Wardrobe::hasOwnFace(snake) ? 2.5F : 1) * radius + 26,
                  Wardrobe::Gold, Vec2::fromAngle(0.04F * float(m_state->step)));
    if (index == m_self && snake.power != Power::None) {
        const Circle dial{head, radius + 24};
        const Tint tint = tintOf(snake.power);
        drawBeads(batch, dial, float(snake.powerSteps) / float(stepsOf(snake.power)), tint);
        drawBadge(batch, spriteOf(snake.power), head + Vec2{0.8F, -0.8F} * dial.radius, 14, tint);
    }
}

} // namespace arena
