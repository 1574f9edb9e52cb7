#include "games/blaster/level.h"

namespace blaster {
namespace {

Vec2 readPair(const StageReader &pair, Vec2 least, Vec2 most, std::optional<Vec2> preset = {})
{
    if (preset && !pair.isGiven())
        return *preset;
    const std::vector<StageReader> both = pair.list(2, 2);
    return {float(both[0].number(least.x, most.x)), float(both[1].number(least.y, most.y))};
}

Shape readShape(const StageReader &fields)
{
    Shape shape;
    shape.role = Shape::Role(fields["is"].oneOf({"floor", "wall", "laser", "well", "stream"}));
    shape.centre = readPair(fields["at"], {}, tuning.field, shape.centre);
    shape.half = readPair(fields["size"], {4, 4}, {2000, 2000}, tuning.field) / 2;
    shape.round = float(fields["round"].number(0, std::min(shape.half.x, shape.half.y), 0));
    shape.hexagon = fields["hexagon"].flag();
    shape.angle = radians(float(fields["angle"].number(-360, 360, 0)));
    shape.spin = radians(float(fields["spin"].number(-180, 180, 0)));
    shape.swing = readPair(fields["swing"], -tuning.field, tuning.field, Vec2{});
    shape.period = float(fields["period"].number(1, 600, shape.period));
    shape.phase = float(fields["phase"].number(0, 1, 0));
    if (shape.role == Shape::Role::Wall || shape.role == Shape::Role::Laser)
        shape.duty = float(fields["duty"].number(0, 1, 1));
    shape.form = fields["form"].whole(1, 3, 0);
    return shape;
}

void readWhere(const StageReader &where, Wave &wave)
{
    if (where.json().isArray()) {
        wave.where = Wave::Where::Point;
        wave.point = readPair(where, {}, tuning.field);
    } else if (where.oneOf({"random", "player", "[x, y]"}, 0) == 1) {
        wave.where = Wave::Where::Player;
    }
}

} // namespace

Terms readTerms(const StageReader &stage)
{
    Terms terms;
    for (const StageReader &shape : stage["field"].list(0, 24))
        terms.shapes.push_back(readShape(shape));
    const Field field(terms.shapes);
    const auto readPlace = [&](const StageReader &pair) {
        const Vec2 place = readPair(pair, {}, tuning.field, tuning.field / 2);
        if (field.room(place) < tuning.playerBerth)
            pair.complain("must be on the floor, clear of the walls");
        return place;
    };
    terms.start = readPlace(stage["start"]);

    terms.goal =
        Goal(stage["win"].oneOf({"clear", "boss", "survive", "score", "kills", "cores"}, 0));
    if (terms.goal >= Goal::Score)
        terms.target = stage["target"].whole(1, terms.goal == Goal::Cores ? 100 : 100'000'000);
    terms.seconds = terms.goal == Goal::Survive ? stage["seconds"].whole(1, 600)
                                                : stage["seconds"].whole(1, 600, 0);
    if (terms.goal == Goal::Cores) {
        for (const StageReader &place : stage["route"].list(0, 100))
            terms.route.push_back(readPlace(place));
        terms.secondsPerCore = stage["secondsPerCore"].whole(0, 60, 0);
    }
    terms.beacon = stage["beacon"].whole(1, 100, 0);

    terms.firing = Firing(stage["gun"].oneOf({"always", "never", "zones"}, 0));
    terms.gates = stage["gates"].whole(0, 10, 0);
    for (const StageReader &weapon : stage["weapons"].list(0, 10))
        terms.weapons.push_back(Weapon(1 + weapon.oneOf({"fan", "lance", "seeker", "ricochet"})));
    terms.watched = true;
    terms.lenient = stage["lenient"].flag();
    terms.haste = float(stage["haste"].number(0.5, 2, 1));
    return terms;
}

std::vector<Wave> readWaves(const StageReader &stage)
{
    QStringList kinds;
    for (const Traits &traits : allTraits.rows())
        kinds.append(traits.name);

    std::vector<Wave> waves;
    QStringList names;
    for (const StageReader &fields : stage["waves"].list(1, 100)) {
        Wave &wave = waves.emplace_back();
        wave.kind = Kind(fields["unit"].oneOf(kinds));
        wave.count = fields["count"].whole(1, 2000, 1);
        wave.formation = Wave::Formation(
            fields["formation"].oneOf({"scatter", "burst", "ring", "line", "corners", "sweep",
                                       "flock", "wedge", "ranks", "shoal", "star"},
                                      0));
        wave.after = fields["after"].oneOf(names, -1);
        wave.dueIn = stepsIn(float(fields["at"].number(0, 600, 0)));
        wave.repeats = fields["repeats"].whole(1, 100, 1);
        wave.every = stepsIn(float(fields["every"].number(0, 600, 1)));
        readWhere(fields["where"], wave);

        const StageReader name = fields["name"];
        if (name.isGiven() && names.contains(name.text(), Qt::CaseInsensitive))
            name.complain("must be a word that no earlier wave has");
        names.append(name.json().toString());
    }
    const auto isBoss = [](const Wave &wave) { return traitsOf(wave.kind).boss.has_value(); };
    if (stage["win"].json() == "boss" && std::ranges::none_of(waves, isBoss))
        stage["waves"].complain("must have a boss");
    return waves;
}

} // namespace blaster
