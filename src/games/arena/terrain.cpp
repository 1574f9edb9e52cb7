#include "games/arena/terrain.h"

#include "core/enumtable.h"
#include "games/arena/wardrobe.h"

namespace arena {
namespace {

enum class Prop {
    Disc,
    Glow,
    Ring,
    Chevron,
    Swirl,
    Stone,
    Urchin,
    Obsidian,
    Jelly,
    Vent,
    Flame,
    Lantern,
    Pearl,
    Egg,
    Flag,
    Fern,
    Clover,
    Starfish,
    Kelp,
    Crack,
    Bones,
    Buoy,
    Bubble,
};

struct Scenery
{
    Prop rock = Prop::Stone;
    Prop treasure = Prop::Egg;
    std::array<Prop, 2> litter{};
    Prop mote = Prop::Glow; ///< Fireflies, bubbles or embers.
    Tint moteTint;
    Vec2 moteWay;
};

// clang-format off
constexpr EnumTable<Course::Scenery, Scenery> Sceneries{
    {Course::Scenery::Hive, {}},
    {Course::Scenery::Garden, {Prop::Stone, Prop::Egg, {Prop::Fern, Prop::Clover}, Prop::Glow, Tint::of(0xD8FF7A), {50, -20}}},
    {Course::Scenery::Reef, {Prop::Urchin, Prop::Pearl, {Prop::Kelp, Prop::Starfish}, Prop::Bubble, Tint::of(0x8FD8FF), {10, -110}}},
    {Course::Scenery::Caldera, {Prop::Obsidian, Prop::Egg, {Prop::Crack, Prop::Bones}, Prop::Glow, Tint::of(0xFF7A2E), {-60, -150}}},
};
// clang-format on

/// Something is scattered in each cell of a grid, the same each time that it is in view.
void drawLitter(Batch &batch, const Scenery &scenery, float seconds)
{
    constexpr float Cell = 230;
    const Vec2 first = (batch.centre() - batch.halfSize()) / Cell;
    const Vec2 last = (batch.centre() + batch.halfSize()) / Cell;
    for (int row = int(first.y) - 2; row <= int(last.y) + 1; ++row) {
        for (int column = int(first.x) - 2; column <= int(last.x) + 1; ++column) {
            Random lot = Random(1).branch(1000 * row + column);
            const Vec2 place =
                Vec2{float(column) + lot.between(0, 0.8F), float(row) + lot.between(0, 0.8F)}
                * Cell;
            const float turn = lot.between(-Pi, Pi);
            const Prop prop = scenery.litter[int(lot.chance(0.35F))];
            batch.add(prop, place, lot.between(38, 66), {}, Vec2::fromAngle(turn));
            const float age = std::fmod(seconds / 4 + turn + Pi, 1.0F);
            batch.add(scenery.mote, place + scenery.moteWay * age, 7,
                      scenery.moteTint.glowing().faded(0.7F * std::sin(Pi * age)));
        }
    }
}

void drawCurrent(Batch &batch, const Current &current, float seconds)
{
    constexpr Tint Foam = Tint::of(0x7FE3FF).glowing();
    constexpr float Gap = 110;
    if (current.whirls()) {
        for (const float share : {1.0F, 0.6F}) {
            const float radius = share * current.reach;
            const Vec2 way = Vec2::fromAngle(seconds * current.speed / radius);
            batch.add(Prop::Swirl, current.from, radius, Foam.faded(0.3F), way);
        }
        return;
    }
    const Vec2 way = (current.to - current.from).unit();
    const float length = distance(current.from, current.to);
    const float shift = std::fmod(seconds * current.speed, Gap);
    for (int i = 0; float(i) * Gap < length; ++i) {
        const float along = float(i) * Gap + shift;
        const float fade = std::min({1.0F, along / Gap, (length - along) / Gap});
        const Vec2 middle = current.from + way * along;
        batch.add(Prop::Glow, middle, 1.3F * current.reach, Foam.faded(0.16F * fade));
        for (const float lane : {-0.55F, 0.0F, 0.55F})
            batch.add(Prop::Chevron,
                      middle + (way.perpendicular() * lane - way * std::abs(lane)) * current.reach,
                      20, Foam.faded(0.45F * fade), current.speed < 0 ? -way : way);
    }
}

/// Whatever kills has the wall's red about it.
void drawHazard(Batch &batch, const Hazard &hazard, const Scenery &scenery, int step)
{
    const Vec2 centre = hazard.centreAt(step);
    const float heat = hazard.heatAt(step);
    const float radius = hazard.radius;
    const float wave = std::sin(0.09F * float(step) + hazard.at.x);
    batch.add(Prop::Glow, centre, 1.7F * radius, Wardrobe::Danger.faded(0.75F * heat));
    if (hazard.kind == Hazard::Kind::Rock) {
        batch.add(scenery.rock, centre, 1.12F * radius, {});
    } else if (hazard.kind == Hazard::Kind::Jelly) {
        batch.add(Prop::Jelly, centre, (1.15F + 0.06F * wave) * radius, {});
    } else {
        batch.add(Prop::Vent, centre, radius, {});
        batch.add(Prop::Disc, centre, heat * radius, Tint::of(0xFF5A1F).faded(0.55F));
        batch.add(Prop::Ring, centre, radius, Wardrobe::Danger.faded(0.3F + heat));
        for (int layer = 0; heat == 1 && layer < 2; ++layer)
            batch.add(Prop::Flame, centre, (1.15F - 0.45F * float(layer)) * radius, {},
                      Vec2::fromAngle(float(step) * (0.05F - 0.13F * float(layer))));
    }
}

void drawGeyser(Batch &batch, Vec2 place, float seconds)
{
    constexpr Tint Water = Tint::of(0x2E9BE6);
    constexpr Tint Spray = Tint::of(0xDDF6FF);
    constexpr int Bubbles = 9;
    const float radius = tuning.geyserRadius;
    batch.add(Prop::Glow, place, 2 * radius, Water.glowing().faded(0.6F));
    batch.add(Prop::Disc, place, radius, Water.faded(0.85F));
    batch.add(Prop::Ring, place, radius, Spray);
    batch.add(Prop::Swirl, place, 0.95F * radius, Spray, Vec2::fromAngle(3 * seconds));
    for (int i = 0; i < Bubbles; ++i) {
        const float age = std::fmod(seconds + float(i) / Bubbles, 1.0F);
        batch.add(Prop::Bubble, place + Vec2::fromAngle(2.4F * float(i)) * (1.2F * radius * age),
                  8 + 14 * age, Spray.faded(2 - 2 * age));
    }
}

void drawPlaces(Batch &batch, const Quest &quest, const Scenery &scenery, float seconds)
{
    const Task *task = quest.task();
    if (const std::optional<Vec2> geyser = quest.geyser())
        drawGeyser(batch, *geyser, seconds);
    if (!task || task->kind == Task::Kind::Bite || task->kind == Task::Kind::Bait)
        return;
    for (int i = 0; i < std::ssize(task->places); ++i) {
        const Vec2 place = task->places[i];
        const bool next = i == quest.done;
        const Tint tint = Tint().faded(next ? 1 : 0.35F);
        const Tint light = Wardrobe::Gold.glowing();
        if (task->kind == Task::Kind::Coil) {
            // A lantern stays lit.
            batch.add(Prop::Glow, place, 200,
                      light.faded(i < quest.done ? 0.7F
                                      : next     ? 0.25F
                                                 : 0));
            batch.add(Prop::Lantern, place, 42, i <= quest.done ? Tint() : tint);
            continue;
        }
        if (i < quest.done)
            continue;
        if (next)
            batch.add(Prop::Glow, place, 1.3F * std::max(70.0F, task->reach()),
                      light.faded(0.35F + 0.1F * std::sin(5 * seconds)));
        if (task->kind != Task::Kind::Race) {
            batch.add(task->kind == Task::Kind::Hold ? Prop::Flag : scenery.treasure, place, 40,
                      tint);
            continue;
        }
        const Vec2 way = (task->places[std::min(i + 1, task->count - 1)] - place).unit();
        batch.add(Prop::Ring, place, task->reach(), Wardrobe::Gold.faded(next ? 1 : 0.3F));
        batch.add(way == Vec2{} ? Prop::Flag : Prop::Chevron, place, 34, tint,
                  way == Vec2{} ? Vec2{1, 0} : way);
        for (int buoy = 0; buoy < 4; ++buoy)
            batch.add(
                Prop::Buoy,
                place + Vec2::fromAngle(seconds + float(buoy) * Pi / 2) * (0.95F * task->reach()),
                13, tint);
    }
}

} // namespace

void drawTerrain(Batch &batch, const State &state)
{
    const Scenery &scenery = Sceneries[state.course.scenery];
    const float seconds = float(state.step) * StepSeconds;
    if (state.course.scenery != Course::Scenery::Hive)
        drawLitter(batch, scenery, seconds);
    for (const Current &current : state.course.currents)
        drawCurrent(batch, current, seconds);
    drawPlaces(batch, state.quest, scenery, seconds);
    for (const Hazard &hazard : state.course.hazards)
        drawHazard(batch, hazard, scenery, state.step);
}

} // namespace arena
