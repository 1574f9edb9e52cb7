#include "games/drift/rules/endless.h"

#include <array>

namespace drift {
namespace {

constexpr int WavesInWorld = 3;
constexpr int GentleWaves = 6; ///< After these, snipers come, with ever faster guns.

/// On an oval about the middle of the field, clear of a planet there.
Vec2 onOval(float angle)
{
    const Vec2 way = Vec2::fromAngle(angle);
    return tuning.field / 2 + Vec2{320 * way.x, 185 * way.y};
}

/// The tasks and planets of a theme. Its rocks are added to the first task.
void arrange(Layout &layout, Theme theme, float angle)
{
    const Vec2 middle = tuning.field / 2;
    const auto addGates = [&](int count, float apart) {
        for (int i = 0; i < count; ++i)
            layout.tasks.push_back({Task::Gate, onOval(angle + apart * float(i))});
    };
    const auto addFight = [&](Boss boss) {
        layout.tasks.push_back({.kind = Task::Fight, .boss = boss});
    };
    switch (theme) {
    case Theme::Gates:
        return addGates(5, 1.2F);
    case Theme::Ore:
        return layout.tasks.push_back({.kind = Task::Gather, .count = 5});
    case Theme::Planet:
        layout.planets = {{Planet::Rocky, middle, 64}};
        return layout.tasks.push_back({.kind = Task::Orbit, .count = 2});
    case Theme::Tow:
        return layout.tasks.push_back({Task::Tow, onOval(angle), onOval(angle + Pi)});
    case Theme::Landing:
        layout.planets = {{Planet::Rocky, middle, 76, 170}};
        return layout.tasks.push_back({.kind = Task::Land, .angle = angle});
    case Theme::Comets:
        layout.rain.push_back({.kind = Thing::Comet, .every = 200});
        return layout.tasks.push_back({.kind = Task::Survive, .count = 15});
    case Theme::Turrets:
        return layout.tasks.push_back(
            {.brings = {{.kind = Thing::Turret, .at = onOval(angle)},
                        {.kind = Thing::Turret, .at = onOval(angle + Pi)}}});
    case Theme::Pulsar:
        layout.planets = {{Planet::Pulsar, middle, 30, 520}};
        return addGates(4, 2.2F);
    case Theme::Hole:
        layout.planets = {{Planet::Hole, middle, 30, 520}};
        return addGates(6, 1.4F);
    case Theme::Monolith:
        return addFight(Boss::Monolith);
    case Theme::Dredger:
        return addFight(Boss::Dredger);
    case Theme::Devourer:
        return addFight(Boss::Devourer);
    default:
        return;
    }
}

void addRaiders(Layout &layout, int level)
{
    const int pressure = std::max(0, level - GentleWaves);
    layout.gunSpeed = std::min(330.0F, tuning.hostileShotSpeed + 45 * float(pressure));
    if (level >= 2)
        layout.rain.push_back({.kind = pressure == 0 ? Thing::Saucer : Thing::SmallSaucer,
                               .every = pressure == 0 ? 1800 : 600});
    if (pressure > 20)
        layout.rain.push_back({.kind = Thing::Mine, .every = 9000 / pressure});
    if (pressure > 28)
        layout.rain.push_back({.kind = Thing::Comet, .every = 9000 / pressure});
}

Material materialOf(Theme theme)
{
    return theme == Theme::Ore       ? Material::Ore
        : theme == Theme::Armour     ? Material::Armoured
        : theme == Theme::Explosives ? Material::Explosive
        : theme == Theme::Magnets    ? Material::Magnetic
                                     : Material::Plain;
}

} // namespace

Theme themeOf(int wave)
{
    return Theme((wave - 1) % int(Theme::Count));
}

Layout waveLayout(int wave, bool shifting, Random course)
{
    const Theme theme = themeOf(wave);
    const int level = std::min(wave, 60);
    const int lap = (level - 1) / int(Theme::Count);
    Layout layout{.world = 1 + (wave - 1) / WavesInWorld % WorldCount, .tasks = {}};
    arrange(layout, theme, course.between(-Pi, Pi));
    const bool isFight = !layout.tasks.empty() && layout.tasks.front().kind == Task::Fight;
    if (isFight || !layout.planets.empty())
        layout.start = onOval(Pi);

    if (!isFight) {
        layout.tasks.emplace_back();
        std::vector<Group> &rocks = layout.tasks.front().brings;
        const float speed = 42 + 3 * float(level);
        const int boulders = (layout.planets.empty() ? 3 : 1) + level / 10;
        rocks.push_back({Thing::Boulder, materialOf(theme), boulders, speed});
        if (theme == Theme::Explosives)
            rocks.push_back({Thing::Rock, Material::Plain, 6, speed});
        layout.litter = {{Thing::Rock, Material::Plain, 3, speed}};
        // What earlier waves have brought stays in the mix.
        if (wave > int(Theme::Magnets) + 1)
            rocks.push_back({Thing::Rock, Material(1 + course.below(3)), 1 + lap, speed});
    }
    // A boss comes alone the first time.
    if (!isFight || lap > 0)
        addRaiders(layout, level);

    constexpr std::array Kinds{Boundary::Wrap, Boundary::Bounce, Boundary::Regenerate,
                               Boundary::Remove};
    const int known = shifting ? std::min(wave, int(Kinds.size())) : 1;
    const Edges edges{Kinds[(wave - 1) % known], Kinds[course.below(known)]};
    for (Task &task : layout.tasks)
        task.edges = edges;
    return layout;
}

} // namespace drift
