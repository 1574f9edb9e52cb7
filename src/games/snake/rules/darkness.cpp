#include "games/snake/rules/twists.h"

namespace snake::darkness {

/// The snake and its twin glow after a meal, and fade with hunger. Lamps burn steadily, and what is
/// to be sought or fled glimmers or glints.
float light(const State &state, Vec2 head, Vec2 place)
{
    if (!state.terms.dark)
        return 1;
    const float hunger = std::min(1.0F, float(state.sinceMealMoves) / float(tuning.lightMoves));
    const float reach =
        tuning.brightestLight + (tuning.dimmestLight - tuning.brightestLight) * hunger;
    float depth = reach - distance(head, place);
    if (state.terms.twin) {
        const Vec2 corner = placeOf(state.image(0));
        const Vec2 twin{corner.x - head.x, state.terms.upended ? corner.y - head.y : head.y};
        depth = std::max(depth, reach - distance(twin, place));
    }
    const auto shine = [&](Cell cell, float radius) {
        if (cell != NoCell)
            depth = std::max(depth, radius - distance(placeOf(cell), place));
    };
    shine(state.food, tuning.glimmer);
    shine(state.bonus, tuning.glimmer);
    float glint = 0;
    for (const Item &item : state.items) {
        if (item.is(Kind::Lamp))
            shine(item.cell, tuning.lampLight);
        else if (item.is(Kind::Apple) || item.is(Kind::Mouse) || item.is(Kind::Key)
                 || item.is(Kind::Plate) || item.is(Kind::Ghost))
            shine(item.cell, tuning.glimmer);
        else if (item.away == 0 && glints(item.kind))
            glint = std::max(glint, 2.4F - 3 * distance(placeOf(item.cell), place));
    }
    return std::clamp(0.5F + depth / 2, std::min(glint, tuning.glint), 1.0F);
}

} // namespace snake::darkness
