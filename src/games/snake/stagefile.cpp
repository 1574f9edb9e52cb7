#include "games/snake/stagefile.h"

namespace snake {
namespace {

Map readMap(const StageReader &rows)
{
    Map map;
    for (const StageReader &row : rows.list(4, MostRows))
        map.push_back(row.text().toStdString());
    return map;
}

Spectacle readSpectacle(const StageReader &word)
{
    return Spectacle(word.oneOf({"none", "storm", "alarm", "quake", "serpent", "shatter"}, 0));
}

Act readAct(const StageReader &entry, const Layout &layout)
{
    const int earliest = layout.acts.empty() ? 1 : layout.acts.back().at + 1;
    Act act{.at = entry["at"].whole(earliest, std::max(earliest, layout.terms.goal - 1)),
            .moveMs = entry["moveMs"].whole(50, 1000, 0),
            .darkens = entry["dark"].flag(),
            .spectacle = readSpectacle(entry["spectacle"])};
    if (!entry["map"].isGiven())
        return act;
    if (const auto items = itemsBrought(readMap(entry["map"]), layout.map))
        act.items = *items;
    else
        entry["map"].complain(QStringLiteral(
            "must be the size of the stage's, with only walls and items, on its floor"));
    return act;
}

} // namespace

Layout readLayout(const StageReader &stage)
{
    const Terms usual;
    Layout layout{
        .wraps = stage["wraps"].flag(),
        .length = stage["length"].whole(tuning.shortest, 200, tuning.shortest),
        .terms = {.world =
                      stage["scenery"].oneOf({"garden", "vault", "quarry", "night", "mirror"}) + 1,
                  .moveMs = stage["moveMs"].whole(50, 1000),
                  .goal = stage["fruit"].whole(1, CellCount),
                  .spareHearts = tuning.hearts - 1,
                  .growth = stage["growth"].whole(0, 20, usual.growth),
                  .streaks = true,
                  .grows = !stage["barren"].flag(),
                  .restocks = stage["restocks"].flag(),
                  .sows = stage["sows"].flag(),
                  .lockEvery = stage["lockEvery"].whole(0, 100, usual.lockEvery),
                  .doorMoves = stage["doorMoves"].whole(0, 1000, usual.doorMoves),
                  .mendMoves = stage["mendMoves"].whole(1, 10'000, usual.mendMoves),
                  .dark = stage["dark"].flag(),
                  .rivalTicks = stage["rivalTicks"].whole(500, 10'000, usual.rivalTicks),
                  .rivalGoal = stage["rivalFruit"].whole(0, CellCount, usual.rivalGoal),
                  .flips = stage["flips"].flag(),
                  .coaches = stage["coaches"].flag(),
                  .spectacle = readSpectacle(stage["spectacle"])}};
    const int twin = stage["twin"].oneOf({"none", "mirrored", "upended"}, 0);
    layout.terms.twin = twin > 0;
    layout.terms.upended = twin > 1;

    layout.map = readMap(stage["map"]);
    if (!layout.isValid())
        stage["map"].complain(QStringLiteral("must have equal rows of 4 to %1 known marks, portals "
                                             "in pairs, and one S with two free cells below it")
                                  .arg(MostColumns));
    for (const StageReader &entry : stage["acts"].list(0, 10))
        layout.acts.push_back(readAct(entry, layout));
    return layout;
}

} // namespace snake
