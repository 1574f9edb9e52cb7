#include "games/arena/stagefile.h"

namespace arena {
namespace {

float readLength(const StageReader &value, double low, double high,
                 std::optional<double> preset = {})
{
    return float(value.number(low, high, preset));
}

int readSteps(const StageReader &seconds, double least, std::optional<double> preset = {})
{
    return int(seconds.number(least, 600, preset) * tuning.stepsPerSecond);
}

Vec2 readPoint(const StageReader &value, float radius)
{
    const std::vector<StageReader> pair = value.list(2, 2);
    const Vec2 point{readLength(pair[0], -radius, radius), readLength(pair[1], -radius, radius)};
    if (point.length() > radius)
        value.complain("must be inside the arena");
    return point;
}

Vec2 readPoint(const StageReader &value, float radius, Vec2 preset)
{
    return value.isGiven() ? readPoint(value, radius) : preset;
}

Task readTask(const StageReader &fields, float radius)
{
    Task task{.kind =
                  Task::Kind(fields["do"].oneOf({"grow", "hunt", "bite", "race", "fetch", "coil",
                                                 "hold", "survive", "win", "bait", "boost"}))};
    if (task.hasPlaces()) {
        for (const StageReader &place : fields["at"].list(1, 30))
            task.places.push_back(readPoint(place, radius));
        task.count = int(task.places.size());
    } else if (task.kind != Task::Kind::Win) {
        task.count = fields["count"].whole(1, 5000);
    }
    return task;
}

/// One for each of its places. Those that move or erupt do so one after another.
void readHazards(const StageReader &fields, State &state)
{
    Hazard hazard{.kind = Hazard::Kind(fields["is"].oneOf({"rock", "jelly", "vent"})),
                  .radius = readLength(fields["radius"], 20, 200),
                  .swing = readPoint(fields["swing"], state.radius, {}),
                  .period = readSteps(fields["period"], 3, 6)};
    const float stagger = readLength(fields["stagger"], 0, 1, 0);
    for (const StageReader &place : fields["at"].list(1, 60)) {
        hazard.at = readPoint(place, state.radius);
        state.course.hazards.push_back(hazard);
        hazard.phase = std::fmod(hazard.phase + stagger, 1.0F);
    }
}

void readCourse(const StageReader &stage, State &state)
{
    Course &course = state.course;
    course.scenery = Course::Scenery(stage["scenery"].oneOf({"hive", "garden", "reef", "caldera"}));
    for (const StageReader &fields : stage["hazards"].list(0, 20))
        readHazards(fields, state);
    for (const StageReader &fields : stage["currents"].list(0, 20)) {
        const Vec2 from = readPoint(fields["at"], state.radius);
        course.currents.push_back({from, readPoint(fields["to"], state.radius, from),
                                   readLength(fields["reach"], 60, 2000),
                                   readLength(fields["speed"], -160, 160)});
    }
    for (const StageReader &fields : stage["ring"].list(0, 20)) {
        const int earliest = course.ring.empty() ? 0 : course.ring.back().step + 1;
        course.ring.push_back({readSteps(fields["second"], 0),
                               readPoint(fields["at"], state.radius),
                               readLength(fields["radius"], 100, state.radius)});
        if (course.ring.back().step < earliest)
            fields["second"].complain("must be later than the one before");
    }
}

void readRivals(const StageReader &fields, State &state)
{
    constexpr std::array Drivers{Driver::Wanderer, Driver::Forager, Driver::Hunter, Driver::Giant,
                                 Driver::Guard};
    Snake snake{
        .driver = Drivers[fields["are"].oneOf({"wanderer", "forager", "hunter", "giant", "guard"})],
        .mass = fields["mass"].whole(tuning.startMass, 5000, state.birthMass),
        .pace = readLength(fields["pace"], 0.3, 1.5, 1)};
    if (snake.driver == Driver::Guard)
        snake.post = readPoint(fields["at"], state.radius);
    if (!snake.armoured()) {
        snake.marked = fields["marked"].flag();
        snake.head = readPoint(fields["at"], state.radius, {});
    }
    if (state.format == Format::Teams)
        snake.team = fields["allies"].flag() ? 0 : 1;
    for (int left = fields["count"].whole(1, 50, 1); left > 0; --left) {
        // A giant's skin shows only in the food that it spills, which must not look like fire.
        constexpr int Orchid = 5;
        snake.skin = snake.driver == Driver::Giant
            ? Orchid
            : botSkin(int(state.snakes.size()), state.snakes[0].skin);
        state.snakes.push_back(snake);
        snake.head = {};
    }
}

/// Complains of a task that the rest of the stage makes impossible.
void checkTask(const StageReader &fields, const Task &task, const State &state)
{
    const auto giants = std::ranges::count(state.snakes, Driver::Giant, &Snake::driver);
    if ((task.kind == Task::Kind::Bite || task.kind == Task::Kind::Bait) && giants == 0)
        fields["do"].complain("needs a giant");
    if (task.kind == Task::Kind::Hunt
        && task.count > giants + std::ranges::count(state.snakes, true, &Snake::marked))
        fields["count"].complain("is more than there are marked snakes and giants");
    if (task.kind == Task::Kind::Win && !state.timed)
        fields["do"].complain("needs the stage to have seconds");
}

} // namespace

State readStage(const StageReader &stage, int skin, std::uint32_t seed)
{
    State state{.random = Random(seed),
                .radius = readLength(stage["radius"], 500, 3000),
                .wildFood = stage["food"].whole(0, 3000),
                .birthMass = stage["mass"].whole(tuning.startMass, 1000, tuning.startMass),
                .timed = stage["seconds"].isGiven(),
                .lastStep = readSteps(stage["seconds"], 5, 600),
                .format = Format(stage["format"].oneOf({"free", "teams", "ring"}, 0)),
                .feastSteps =
                    stage["feastEvery"].isGiven() ? readSteps(stage["feastEvery"], 15) : 0,
                .pelletsPerPower = stage["pelletsPerPower"].whole(5, 1000, 30)};
    for (const StageReader &word : stage["powers"].list(0, 8))
        state.powers.push_back(Power(1 + word.oneOf({"magnet", "turbo", "ghost", "fang"})));
    readCourse(stage, state);

    state.snakes.push_back({.skin = skin,
                            .mass = state.birthMass,
                            .team = state.format == Format::Teams ? 0 : NoTeam});
    for (const StageReader &fields : stage["rivals"].list(0, 20))
        readRivals(fields, state);

    state.quest.lives = stage["lives"].whole(1, 9, 1);
    state.quest.checkpoint = readPoint(stage["start"], state.radius - tuning.clearRadius, {});
    for (const StageReader &fields : stage["tasks"].list(1, 10)) {
        state.quest.tasks.push_back(readTask(fields, state.radius));
        checkTask(fields, state.quest.tasks.back(), state);
    }
    return state;
}

} // namespace arena
