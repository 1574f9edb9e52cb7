// A profile of N full top tens: opening it, and saving a score. The arcade has about 60.

#include "support/scores.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

struct FullProfile
{
    explicit FullProfile(std::int64_t tables)
    {
        profile.edit([tables](ProfileData &data) {
            for (int i = 0; i < tables; ++i)
                data.scores["game/mode/" + QString::number(i)].assign(ProfileData::TableSize,
                                                                      {1, "2027-01-01"});
        });
        folder.flush();
    }

    QTemporaryDir dir;
    SaveFolder folder{dir.path(), SaveFolder::Access::ReadWrite};
    Profile profile{&folder};
};

void load(benchmark::State &state)
{
    FullProfile full(state.range());
    for ([[maybe_unused]] const auto _ : state) {
        if (std::ssize(Profile(&full.folder).data().scores) != state.range())
            state.SkipWithError("The scores did not load");
    }
}

/// Until it is on disk. `gui_ms` is the part that the GUI thread waits for.
void score(benchmark::State &state)
{
    FullProfile full(state.range());
    int points = 1;
    qint64 waited = 0;
    for ([[maybe_unused]] const auto _ : state) {
        QElapsedTimer timer;
        timer.start();
        addScore(full.profile, "game/mode/0", {++points, "2027-01-02"});
        waited += timer.nsecsElapsed();
        full.folder.flush();
        timer.start();
        QCoreApplication::processEvents();
        waited += timer.nsecsElapsed();
    }
    state.counters["gui_ms"] = double(waited) / 1e6 / double(state.iterations());
}

BENCHMARK(load)->Name("profile/load")->Arg(60)->Arg(600)->Unit(benchmark::kMillisecond);
BENCHMARK(score)
    ->Name("profile/score")
    ->Arg(60)
    ->Arg(600)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
