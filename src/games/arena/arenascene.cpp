#include "games/arena/arenascene.h"

#include "games/arena/rules/players.h"

namespace arena {
namespace {

constexpr float SwallowSeconds = 0.2F;
constexpr float BurstSeconds = 0.45F;
constexpr float GulpSpeed = 330; ///< Units a second, down the body.
constexpr Tint Night = Tint::of(0x060914);

Vec2 cornerOf(const Circle &ring, int corner, int corners)
{
    return ring.centre + Vec2::fromAngle(2 * Pi * float(corner) / float(corners)) * ring.radius;
}

void drawRim(Batch &batch, const Circle &ring, int corners, float halfWidth, Tint tint,
             int every = 1)
{
    for (int i = 0; i < corners; i += every)
        batch.addLine(Sprite::Rim, cornerOf(ring, i, corners), cornerOf(ring, i + 1, corners),
                      halfWidth, tint);
}

void drawBadge(Batch &batch, Sprite picture, Vec2 position, float radius, Tint tint)
{
    batch.add(Sprite::Disc, position, radius, tint);
    batch.add(Sprite::Disc, position, 0.86F * radius, Night);
    batch.add(picture, position, 0.66F * radius, tint);
}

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
        m_sparks.add({.picture = int(Sprite::Segment),
                      .position = rock,
                      .tint = Tint::of(0x8C9488),
                      .count = 24,
                      .speed = 480,
                      .halfSize = 16,
                      .seconds = 0.8F});
    if (changes.reached)
        explode(*changes.reached, Wardrobe::Gold, 30);
}

float Scene::wantedSight() const
{
    // A stage has more to see coming.
    return own().sight() * (m_state->quest.isStage() ? 1.15F : 1);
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

const Wardrobe::Skin &Scene::skinOf(int index) const
{
    return Wardrobe::skinOf(m_state->snakes[index], m_state->course.scenery);
}

void Scene::draw(Batch &batch) const
{
    drawSites(batch);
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

    drawWall(batch);
    m_sparks.draw(batch, m_lag);
    drawPointers(batch);
}

void Scene::drawSnake(Batch &batch, int index) const
{
    const Snake &snake = m_state->snakes[index];
    if (!snake.alive || snake.trail.empty())
        return;
    const bool rearing = snake.stepsToLunge() <= tuning.lungeWarningSteps;
    const bool person = index == m_self || std::ranges::contains(m_friends, index);
    Figure figure{.skin = skinOf(index),
                  .intent = {snake.command.heading, snake.boosting},
                  .lag = m_lag,
                  .outlined = person && (!m_friends.empty() || snake.team != NoTeam),
                  .angry = rearing || (snake.killer == m_self && bearsGrudge(snake, index)),
                  .greedy = !person && temperOf(index) == Temper::Greedy};
    if (index == m_self) {
        figure.intent = {m_intent.heading, m_intent.boost && snake.canBoost()};
        figure.gulps = m_gulps;
    }

    const Vec2 head = headOf(snake);
    const float radius = snake.radius();
    const Vec2 facing = Vec2::fromAngle(snake.heading);
    for (int i = 1; rearing && i <= 4; ++i)
        batch.add(Sprite::Pointer, head + facing * (radius + 55 * float(i)), radius,
                  Wardrobe::Danger.faded(m_state->step / 4 % 4 == i - 1 ? 1 : 0.5F), facing);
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
    if (snake.marked)
        batch.add(Sprite::Reticle, head, radius + 26, Wardrobe::Gold,
                  Vec2::fromAngle(0.04F * float(m_state->step)));
    if (index == m_self && snake.power != Power::None) {
        const Circle dial{head, radius + 24};
        const Tint tint = tintOf(snake.power);
        drawBeads(batch, dial, float(snake.powerSteps) / float(stepsOf(snake.power)), tint);
        drawBadge(batch, spriteOf(snake.power), head + Vec2{0.8F, -0.8F} * dial.radius, 14, tint);
    }
}

void Scene::drawFood(Batch &batch, const Food &food, Vec2 position, float scale) const
{
    scale *= 1 + 0.12F * std::sin(float((m_state->step + food.id % 1000 * 13) % 6283) / 10);
    if (food.power == Power::None) {
        batch.add(Sprite::Pellet, position, (9 + 2.6F * float(food.value)) * scale,
                  Wardrobe::skin(food.skin).main);
        return;
    }
    batch.add(Sprite::Glow, position, 44 * scale, tintOf(food.power).glowing());
    drawBadge(batch, spriteOf(food.power), position, 21 * scale, tintOf(food.power));
}

/// A feast, and the place of a task that has a progress to show or a fang to give.
void Scene::drawSites(Batch &batch) const
{
    if (const std::optional<Feast> feast = m_state->feast()) {
        const float wait =
            std::max(0.0F, float(feast->step - m_state->step) / tuning.feastCallSteps);
        batch.add(Sprite::Glow, feast->place, 1.5F * tuning.feastRadius,
                  Wardrobe::Feast.glowing().faded(0.3F));
        batch.add(Sprite::Feast, feast->place, 60, Wardrobe::Feast.faded(0.25F + wait / 2));
        drawBeads(batch, {feast->place, tuning.feastRadius + 20}, 1 - wait, Wardrobe::Feast);
    }
    const Quest &quest = m_state->quest;
    if (const std::optional<Vec2> place = quest.place()) {
        const Task::Kind kind = quest.task()->kind;
        const Circle zone{*place, tuning.zoneRadius};
        if (kind == Task::Kind::Bite && own().power != Power::Fang)
            drawFood(batch, {.power = Power::Fang}, *place, 1.6F);
        else if (kind == Task::Kind::Hold)
            drawBeads(batch, zone, quest.part, Wardrobe::Gold);
        else if (kind == Task::Kind::Coil)
            drawBeads(batch, zone, quest.part, Wardrobe::Gold, quest.bearing - 2 * Pi * quest.part);
    }
}

void Scene::drawWall(Batch &batch) const
{
    constexpr int Pieces = 160;
    const Circle wall = m_state->bounds();
    if (const Circle next = nextWall(); next.radius != wall.radius || next.centre != wall.centre)
        drawRim(batch, next, Pieces, 14, Tint().faded(0.45F), 2);
    const float reach = distance(batch.centre(), wall.centre) + batch.halfSize().length();
    if (reach < wall.radius - 60)
        return;
    const Circle outer{wall.centre, std::max(wall.radius + 60, reach)};
    const Tint beyond = Wardrobe::beyondTheWall(m_state->course.scenery);
    // As wide as the wedge is at its far end, so that neighbours leave no gap.
    for (int i = 0; i < Pieces; ++i)
        batch.addLine(Sprite::Solid, cornerOf(wall, i, Pieces), cornerOf(outer, i, Pieces),
                      outer.radius * Pi / Pieces + 1, beyond);
    drawRim(batch, wall, Pieces, 36, Wardrobe::Danger);
}

Circle Scene::nextWall() const
{
    return m_state->boundsAt(m_state->step + 6 * tuning.stepsPerSecond);
}

/// They circle the player's head, where no thumb and no figure hides them.
void Scene::drawPointers(Batch &batch) const
{
    if (!own().alive)
        return;
    const float size = 0.05F * m_sight * batch.boost(1.3F);
    const auto point = [&](Vec2 target, float orbit, Tint tint, std::optional<Sprite> picture) {
        const Vec2 to = target - camera();
        const Tint shown = tint.faded(to.length() / (0.2F * m_sight) - 3.5F);
        const Vec2 place = camera() + to.unit() * (orbit * m_sight);
        batch.add(Sprite::Pointer, place, size, shown, to.unit());
        if (picture)
            batch.add(*picture, place - to.unit() * (1.8F * size), size, shown);
    };
    if (const std::optional<Vec2> goal = goalOf(*m_state))
        point(*goal, 0.42F, Wardrobe::Gold, {});
    if (const std::optional<Feast> feast = m_state->feast())
        point(feast->place, 0.58F, Wardrobe::Feast, Sprite::Feast);
    for (const Snake &snake : m_state->snakes) {
        if (snake.alive && snake.driver == Driver::Giant && !batch.sees(snake.head, 0))
            point(snake.head, 0.7F, Wardrobe::Danger, Sprite::Fang);
    }
}

void Scene::drawMap(Batch &batch) const
{
    const float dot = 1.3F / batch.zoom();
    const float scale = 1 / m_state->radius;
    if (const Circle wall = m_state->bounds(); wall.radius < m_state->radius) {
        const Circle next = nextWall();
        batch.add(Sprite::Disc, {}, 1, Wardrobe::Danger.faded(0.45F));
        batch.add(Sprite::Disc, wall.centre * scale, wall.radius * scale, Night);
        batch.add(Sprite::Halo, next.centre * scale, next.radius * scale, Tint().faded(0.6F));
    }
    for (const Hazard &hazard : m_state->course.hazards)
        batch.add(Sprite::Disc, hazard.at * scale, hazard.radius * scale, Tint().faded(0.22F));
    for (int i = 0; i < std::ssize(m_state->snakes); ++i) {
        const Snake &snake = m_state->snakes[i];
        if (!snake.alive)
            continue;
        const Tint tint = skinOf(i).main.faded(m_friends.empty() ? 0.8F : 0.4F);
        batch.add(Sprite::Disc, snake.head * scale, dot, tint);
        for (std::size_t k = 0; k + 8 < snake.trail.size(); k += 8)
            batch.add(Sprite::Disc, snake.trail[k] * scale, dot, tint);
    }
    if (const std::optional<Feast> feast = m_state->feast())
        batch.add(Sprite::Feast, feast->place * scale, 5 * dot, Wardrobe::Feast);
    if (const std::optional<Vec2> goal = goalOf(*m_state))
        batch.add(Sprite::Star, *goal * scale, 5.5F * dot, Wardrobe::Gold);
    for (const int index : m_friends) {
        if (const Snake &snake = m_state->snakes[index]; snake.alive) {
            batch.add(Sprite::Disc, snake.head * scale, 4 * dot, {});
            batch.add(Sprite::Disc, snake.head * scale, 3 * dot, skinOf(index).main);
        }
    }
    batch.add(Sprite::Disc, camera() * scale, 4.4F * dot, {});
    batch.add(Sprite::Disc, camera() * scale, 3.4F * dot, Night);
    batch.add(Sprite::Disc, camera() * scale, 1.8F * dot, {});
}

} // namespace arena
