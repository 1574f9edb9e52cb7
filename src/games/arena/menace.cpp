#include "games/arena/menace.h"

#include "games/arena/figure.h"

namespace arena {
namespace {

/// The columns of faces.svg. Its rows are the sceneries, with the nemesis in place of the hive.
enum class Mood { Glaring, Roaring, Dazed };

void drawTremor(Batch &batch, const Snake &giant)
{
    const float share = 1 - float(giant.buried) / float(tuning.tremorSteps);
    const Circle hole{giant.post, 2.4F * giant.radius()};
    const Vec2 shake = Vec2::fromAngle(2.4F * float(giant.buried)) * (5 * share);
    batch.add(Sprite::Glow, hole.centre, 2 * hole.radius, Wardrobe::Danger.faded(share));
    batch.add(Sprite::Disc, hole.centre + shake, share * hole.radius, Wardrobe::Night);
    drawBeads(batch, hole, share, Wardrobe::Danger);
}

void drawLane(Batch &batch, const Snake &snake, float length, int step)
{
    constexpr float Gap = 55;
    const Vec2 way = Vec2::fromAngle(snake.heading);
    batch.addLine(Sprite::Solid, snake.head, snake.head + way * length, snake.radius(),
                  Wardrobe::Danger.faded(0.3F));
    for (int i = 1; float(i) * Gap < length; ++i)
        batch.add(Sprite::Pointer, snake.head + way * (Gap * float(i)), 0.8F * snake.radius(),
                  Wardrobe::Danger.faded(step / 4 % 4 == i % 4 ? 1 : 0.6F), way);
}

} // namespace

bool isLunging(const State &state, const Snake &snake)
{
    return snake.driver == Driver::Nemesis
        ? snake.alive && state.nemesis.attacks()
        : snake.stepsToLunge() <= tuning.lungeWarningSteps && snake.reeling == 0;
}

void drawWarnings(Batch &batch, const State &state)
{
    for (const Snake &snake : state.snakes) {
        if (snake.buried > 0 && snake.buried <= tuning.tremorSteps)
            drawTremor(batch, snake);
        if (!isLunging(state, snake))
            continue;
        const int steps = tuning.lungeSteps + std::min(0, snake.stepsToLunge());
        drawLane(batch, snake,
                 snake.driver == Driver::Nemesis ? state.nemesis.reachAfter(60)
                                                 : snake.speed(true) * StepSeconds * float(steps),
                 state.step);
    }
}

void drawMonstrousFace(Batch &batch, const State &state, const Snake &snake, Vec2 head)
{
    const bool fresh = !snake.solid();
    const Mood mood = fresh || isLunging(state, snake) ? Mood::Roaring
        : snake.reeling > 0 || snake.marked            ? Mood::Dazed
                                                       : Mood::Glaring;
    const int row = snake.driver == Driver::Nemesis ? 0 : int(state.course.scenery);
    const Vec2 facing = Vec2::fromAngle(snake.heading);
    // The snout ends about where the head that kills does.
    const float size = (mood == Mood::Roaring ? 2.5F : 2.3F) * snake.radius();
    batch.add(row * Batch::SheetCells + int(mood), head - facing * (0.35F * size), size,
              Tint().faded(snake.power == Power::Ghost ? 0.6F : 1), facing);
}

} // namespace arena
