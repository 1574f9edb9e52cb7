#include "games/arena/chart.h"

#include "games/arena/figure.h"

namespace arena {
namespace {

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

Circle nextWall(const State &state)
{
    return state.boundsAt(state.step + 6 * tuning.stepsPerSecond);
}

} // namespace

void drawWall(Batch &batch, const State &state)
{
    constexpr int Pieces = 160;
    const Circle wall = state.bounds();
    if (const Circle next = nextWall(state);
        next.radius != wall.radius || next.centre != wall.centre)
        drawRim(batch, next, Pieces, 14, Tint().faded(0.45F), 2);
    const float reach = distance(batch.centre(), wall.centre) + batch.halfSize().length();
    if (reach < wall.radius - 60)
        return;
    const Circle outer{wall.centre, std::max(wall.radius + 60, reach)};
    const Tint beyond = Wardrobe::beyondTheWall(state.course.scenery);
    // As wide as the wedge is at its far end, so that neighbours leave no gap.
    for (int i = 0; i < Pieces; ++i)
        batch.addLine(Sprite::Solid, cornerOf(wall, i, Pieces), cornerOf(outer, i, Pieces),
                      outer.radius * Pi / Pieces + 1, beyond);
    drawRim(batch, wall, Pieces, 36, Wardrobe::Danger);
}

void drawPointers(Batch &batch, const State &state, Vec2 head, float sight)
{
    const float size = 0.05F * sight * batch.boost(1.3F);
    const auto point = [&](Vec2 target, float orbit, Tint tint, std::optional<Sprite> picture) {
        const Vec2 to = target - head;
        const Tint shown = tint.faded(to.length() / (0.2F * sight) - 3.5F);
        const Vec2 place = head + to.unit() * (orbit * sight);
        batch.add(Sprite::Pointer, place, size, shown, to.unit());
        if (picture)
            batch.add(*picture, place - to.unit() * (1.8F * size), size, shown);
    };
    if (const std::optional<Vec2> goal = goalOf(state))
        point(*goal, 0.42F, Wardrobe::Gold, {});
    if (const std::optional<Feast> feast = state.feast())
        point(feast->place, 0.58F, Wardrobe::Feast, Sprite::Feast);
    for (const Snake &snake : state.snakes) {
        if (snake.alive && snake.monstrous() && !batch.sees(snake.head, 0))
            point(snake.head, 0.7F, Wardrobe::Danger, Sprite::Fang);
    }
}

void drawMap(Batch &batch, const State &state, Vec2 head, std::span<const int> friends)
{
    const float dot = 1.3F / batch.zoom();
    const float scale = 1 / state.radius;
    if (const Circle wall = state.bounds(); wall.radius < state.radius) {
        const Circle next = nextWall(state);
        batch.add(Sprite::Disc, {}, 1, Wardrobe::Danger.faded(0.45F));
        batch.add(Sprite::Disc, wall.centre * scale, wall.radius * scale, Wardrobe::Night);
        batch.add(Sprite::Halo, next.centre * scale, next.radius * scale, Tint().faded(0.6F));
    }
    for (const Hazard &hazard : state.course.hazards)
        batch.add(Sprite::Disc, hazard.at * scale, hazard.radius * scale, Tint().faded(0.22F));
    for (int i = 0; i < std::ssize(state.snakes); ++i) {
        const Snake &snake = state.snakes[i];
        if (!snake.alive)
            continue;
        const Tint tint =
            Wardrobe::skinOf(snake, state.course.scenery).main.faded(friends.empty() ? 0.8F : 0.4F);
        batch.add(Sprite::Disc, snake.head * scale, dot, tint);
        for (std::size_t k = 0; k + 8 < snake.trail.size(); k += 8)
            batch.add(Sprite::Disc, snake.trail[k] * scale, dot, tint);
    }
    if (const std::optional<Feast> feast = state.feast())
        batch.add(Sprite::Feast, feast->place * scale, 5 * dot, Wardrobe::Feast);
    if (const std::optional<Vec2> goal = goalOf(state))
        batch.add(Sprite::Star, *goal * scale, 5.5F * dot, Wardrobe::Gold);
    for (const int index : friends) {
        if (const Snake &snake = state.snakes[index]; snake.alive) {
            batch.add(Sprite::Disc, snake.head * scale, 4 * dot, {});
            batch.add(Sprite::Disc, snake.head * scale, 3 * dot,
                      Wardrobe::skinOf(snake, state.course.scenery).main);
        }
    }
    batch.add(Sprite::Disc, head * scale, 4.4F * dot, {});
    batch.add(Sprite::Disc, head * scale, 3.4F * dot, Wardrobe::Night);
    batch.add(Sprite::Disc, head * scale, 1.8F * dot, {});
}

} // namespace arena
