#include "games/arena/spread.h"

#include "games/arena/figure.h"

namespace arena {

void drawFood(Batch &batch, const Food &food, Vec2 position, float scale, int step)
{
    scale *= 1 + 0.12F * std::sin(float((step + food.id % 1000 * 13) % 6283) / 10);
    if (food.power == Power::None) {
        batch.add(Sprite::Pellet, position, (9 + 2.6F * float(food.value)) * scale,
                  Wardrobe::skin(food.skin).main);
        return;
    }
    batch.add(Sprite::Glow, position, 44 * scale, tintOf(food.power).glowing());
    drawBadge(batch, spriteOf(food.power), position, 21 * scale, tintOf(food.power));
}

void drawSites(Batch &batch, const State &state)
{
    if (const std::optional<Feast> feast = state.feast()) {
        const float wait = std::max(0.0F, float(feast->step - state.step) / tuning.feastCallSteps);
        batch.add(Sprite::Glow, feast->place, 1.5F * tuning.feastRadius,
                  Wardrobe::Feast.glowing().faded(0.3F));
        batch.add(Sprite::Feast, feast->place, 60, Wardrobe::Feast.faded(0.25F + wait / 2));
        drawBeads(batch, {feast->place, tuning.feastRadius + 20}, 1 - wait, Wardrobe::Feast);
    }
    const Quest &quest = state.quest;
    if (const std::optional<Vec2> place = quest.place()) {
        const Task::Kind kind = quest.task()->kind;
        const Circle zone{*place, tuning.zoneRadius};
        if (kind == Task::Kind::Bite && state.snakes[0].power != Power::Fang)
            drawFood(batch, {.power = Power::Fang}, *place, 1.6F, state.step);
        else if (kind == Task::Kind::Hold)
            drawBeads(batch, zone, quest.part, Wardrobe::Gold);
        else if (kind == Task::Kind::Coil)
            drawBeads(batch, zone, quest.part, Wardrobe::Gold, quest.bearing - 2 * Pi * quest.part);
    }
}

} // namespace arena
