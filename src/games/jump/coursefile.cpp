#include "games/jump/coursefile.h"

namespace jump {
namespace {

int readMs(const StageReader &seconds, double least, int presetMs = 0)
{
    return seconds.isGiven() ? qRound(1000 * seconds.number(least, 20)) : presetMs;
}

Plan readPlan(const StageReader &block, Way way, double marker)
{
    const Plan plan{.gap = float(block["gap"].number(Plan::LeastGap, Plan::WidestGap)),
                    .size = float(block["size"].number(10, 120)),
                    .swing = float(block["swing"].number(-200, 200, 0)),
                    .sway = float(block["sway"].number(-200, 200, 0)),
                    .carries = block["carries"].flag(),
                    .wheel = block["wheel"].flag(),
                    .blinks = block["blinks"].flag(),
                    .wind = block["wind"].whole(-3, 3, 0),
                    .gusts = block["gusts"].flag(),
                    .missile = block["missile"].flag(),
                    .periodMs = readMs(block["period"], 1, Plan().periodMs),
                    .veiled = block["veiled"].flag(),
                    .shrinkMs = readMs(block["shrinks"], 0.5),
                    .crumbleMs = readMs(block["crumbles"], 0.5),
                    .spring = block["spring"].flag(),
                    .slide = float(block["slide"].number(0, 1, 0)),
                    .gem = float(block["gem"].number(-1, 1, 0)),
                    .bonus = block["bonus"].whole(0, 100, 0),
                    .guided = block["guided"].flag(),
                    .marker = float(block["marker"].number(0, 1, marker)),
                    .world = block["world"].whole(1, WorldCount, 0),
                    .safe = way == Way::Safe,
                    .rich = way == Way::Rich};
    if (plan.surfaces() > 1)
        block.complain("may have only one of blinks, shrinks, crumbles, spring, slide and bonus");
    else if (plan.wheel && (!plan.carries || plan.swing == 0 || plan.sway != 0))
        block["wheel"].complain("needs carries and swing, and no sway");
    else if (!plan.isValid())
        block["bonus"].complain("must be 5, 10, 15 or 30");
    return plan;
}

} // namespace

Course readCourse(const StageReader &stage)
{
    Course course{.vary = float(stage["vary"].number(0, 100, 0)),
                  .spareAt = stage["spare"].whole(0, 200, -1),
                  .chaseMs = readMs(stage["chase"], 0.5)};
    const double marker = stage["marker"].number(0, 1, 0);
    for (const StageReader &entry : stage["blocks"].list(1, 200)) {
        if (!entry["safe"].isGiven()) {
            course.blocks.push_back(readPlan(entry, Way::Both, marker));
            continue;
        }
        if (!course.blocks.empty() && course.blocks.back().rich)
            entry.complain("must be a block, where the ways of the fork before it meet");
        for (const auto &[name, way] : {std::pair{"safe", Way::Safe}, {"rich", Way::Rich}}) {
            for (const StageReader &block : entry[name].list(1, 20))
                course.blocks.push_back(readPlan(block, way, marker));
        }
    }
    if (!course.isValid())
        stage["blocks"].complain("must end in a block, not a fork");
    return course;
}

} // namespace jump
