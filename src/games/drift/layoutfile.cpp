#include "games/drift/layoutfile.h"

namespace drift {
namespace {

float readReal(const StageReader &value, double low, double high, std::optional<double> preset = {})
{
    return float(value.number(low, high, preset));
}

Vec2 readPlace(const StageReader &value)
{
    const std::vector<StageReader> pair = value.list(2, 2);
    return {readReal(pair[0], 1, tuning.field.x), readReal(pair[1], 1, tuning.field.y)};
}

Vec2 readPlace(const StageReader &value, Vec2 preset)
{
    return value.isGiven() ? readPlace(value) : preset;
}

Edges readEdges(const StageReader &value, Edges preset)
{
    if (!value.isGiven())
        return preset;
    const auto rule = [](const StageReader &word) {
        return Boundary::Rule(Boundary::Remove + word.oneOf({"burn", "recall", "wrap", "bounce"}));
    };
    const std::vector<StageReader> pair = value.list(2, 2);
    return {rule(pair[0]), rule(pair[1])};
}

Planet readPlanet(const StageReader &fields)
{
    return {.kind = Planet::Kind(fields["kind"].oneOf({"rocky", "star", "hole", "pulsar"}, 0)),
            .centre = readPlace(fields["at"]),
            .radius = readReal(fields["radius"], 10, 250),
            .pull = readReal(fields["pull"], 0, 1000, Planet().pull),
            .orbit = readReal(fields["orbit"], 0, 400, 0),
            .turnRate = radians(readReal(fields["turn"], -180, 180, 0)),
            .angle = radians(readReal(fields["angle"], -360, 360, 0)),
            .swellsTo = readReal(fields["swellsTo"], 0, 250, 0)};
}

Group readGroup(const StageReader &fields, const Layout &layout)
{
    QStringList names;
    for (const Thing::Traits &traits : allTraits.rows())
        names.append(traits.name);
    Group group{.kind = Thing::Kind(fields["thing"].oneOf(names)),
                .material = Material(
                    fields["of"].oneOf({"stone", "armour", "explosive", "magnet", "ore"}, 0)),
                .count = fields["count"].whole(1, 30, 1),
                .at = readPlace(fields["at"], {}),
                .ring = readReal(fields["ring"], 0, 400, 0)};
    const bool isRock = Thing{group.kind}.isRock();
    group.speed = readReal(fields["speed"], 0, tuning.fastestRock, isRock ? 45 : 0);
    if (group.material != Material::Plain && !isRock)
        fields["of"].complain("is only for a boulder, a rock or a pebble");
    if (group.ring > 0 && layout.planets.empty())
        fields["ring"].complain("needs a planet");
    return group;
}

Task readTask(const StageReader &fields, const Layout &layout, Edges edges)
{
    Task task{.kind = Task::Kind(fields["do"].oneOf(
                  {"clear", "gate", "gather", "land", "tow", "orbit", "survive", "fight"})),
              .edges = readEdges(fields["edges"], edges)};
    if (task.kind == Task::Gate) {
        task.at = readPlace(fields["at"]);
        task.to = readPlace(fields["to"], {});
        task.size = readReal(fields["size"], 20, 120, task.size);
    } else if (task.kind == Task::Tow) {
        task.at = readPlace(fields["at"]);
        task.to = readPlace(fields["to"]);
    } else if (task.kind == Task::Fight) {
        task.boss = Boss(fields["boss"].oneOf({"monolith", "dredger", "devourer"}));
        for (const StageReader &arena : fields["arenas"].list(0, MostPhases))
            task.arenas.push_back(readEdges(arena, edges));
    } else if (task.kind == Task::Land) {
        task.angle = radians(readReal(fields["angle"], -360, 360));
    } else if (task.kind != Task::Clear) {
        task.count = fields["count"].whole(1, 600);
    }
    if (task.kind == Task::Land || task.kind == Task::Orbit) {
        if (layout.planets.empty())
            fields["do"].complain("needs a planet");
        task.planet = fields["planet"].whole(0, std::max(0, int(layout.planets.size()) - 1), 0);
    }
    for (const StageReader &group : fields["brings"].list(0, 20))
        task.brings.push_back(readGroup(group, layout));
    return task;
}

} // namespace

Layout readLayout(const StageReader &stage)
{
    Layout layout{.endless = false,
                  .world = stage["sky"].whole(1, WorldCount),
                  .start = readPlace(stage["start"], tuning.field / 2),
                  .seconds = stage["seconds"].whole(5, 600),
                  .extraSeconds = stage["extraSeconds"].whole(0, 600, 0),
                  .ships = stage["ships"].whole(1, tuning.mostLives, tuning.lives),
                  .gunSpeed = readReal(stage["gunSpeed"], 100, 600, tuning.hostileShotSpeed),
                  .calm = stage["calm"].flag(),
                  .unarmed = stage["unarmed"].flag(),
                  .tasks = {}};
    if (stage["wind"].isGiven()) {
        const std::vector<StageReader> pair = stage["wind"].list(2, 2);
        layout.wind = {readReal(pair[0], -200, 200), readReal(pair[1], -200, 200)};
    }
    for (const StageReader &planet : stage["planets"].list(0, 12))
        layout.planets.push_back(readPlanet(planet));
    for (const StageReader &fields : stage["rain"].list(0, 8)) {
        layout.rain.push_back(readGroup(fields, layout));
        layout.rain.back().every = int(fields["every"].number(0.2, 600) * tuning.stepsPerSecond);
    }
    for (const StageReader &fields : stage["litter"].list(0, 4))
        layout.litter.push_back(readGroup(fields, layout));
    Edges edges = readEdges(stage["edges"], {});
    for (const StageReader &task : stage["tasks"].list(1, 60)) {
        layout.tasks.push_back(readTask(task, layout, edges));
        edges = layout.tasks.back().edges;
    }
    return layout;
}

} // namespace drift
