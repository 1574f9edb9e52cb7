#include "games/blaster/rules/terms.h"

namespace blaster {

Terms termsOf(FreeMode mode)
{
    using enum Weapon;
    const std::vector<Weapon> all{Fan, Seeker, Lance, Ricochet};
    const auto pillar = [](float x) {
        return Shape{.role = Shape::Role::Wall,
                     .centre = {x, 300},
                     .half = {16, 75},
                     .round = 16,
                     .spin = 0.4F};
    };
    switch (mode) {
    case FreeMode::Blitz:
        return {.world = 3,
                .shapes = {{.round = 140}, pillar(250), pillar(750)},
                .seconds = tuning.blitzSeconds,
                .weapons = all,
                .endlessLives = true,
                .watched = true};
    case FreeMode::Pacifist:
        return {.world = 4,
                .shapes = {{.round = 220}},
                .firing = Firing::Never,
                .gates = tuning.pacifistGates,
                .watched = true};
    case FreeMode::Zones:
        return {
            .world = 2, .shapes = {{.hexagon = true}}, .firing = Firing::InZones, .watched = true};
    case FreeMode::Endless:
        break;
    }
    return {.shapes = {{.round = 30}}, .weapons = all, .watched = true};
}

} // namespace blaster
