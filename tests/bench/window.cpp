// Each game through the real window: opening it, and its frames while the bot plays.

#include "app/catalogue.h"
#include "frames.h"
#include "support/testapp.h"

#include <QElapsedTimer>

#include <benchmark/benchmark.h>

namespace {

constexpr QSize Phone{540, 960};

/// From the tap on a card to the first frame of the game, in a new QML engine each time.
void open(benchmark::State &state, const CatalogueEntry *entry)
{
    for ([[maybe_unused]] const auto _ : state) {
        TestApp app(Options(), Phone);
        QTest::qWait(500);
        const QPoint card = TestApp::centreOf(app.find(entry->translatedName()));
        QElapsedTimer timer;
        timer.start();
        app.tap(card);
        waitForFrame(app.window());
        state.SetIterationTime(double(timer.nsecsElapsed()) / 1e9);
        if (!app.round())
            state.SkipWithError("The game did not open");
    }
}

void frames(benchmark::State &state, const CatalogueEntry *entry)
{
    TestApp app(Options{.game = entry->id, .seed = 1, .autoplay = true}, Phone);
    timeFrames(state, app);
}

[[maybe_unused]] const bool registered = [] {
    for (const CatalogueEntry &entry : catalogue()) {
        benchmark::RegisterBenchmark(qPrintable("open/" + entry.id), open, &entry)
            ->UseManualTime()
            ->Iterations(5)
            ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark(qPrintable("frame/" + entry.id), frames, &entry)

            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
