// Each game through the real window: opening it, and its frames while the bot plays.

#include "app/catalogue.h"
#include "support/testapp.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <benchmark/benchmark.h>

using namespace std::chrono_literals;

namespace {

constexpr QSize Phone{540, 960};

void waitForFrame(QQuickWindow *window)
{
    QEventLoop loop;
    QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit,
                     Qt::QueuedConnection);
    window->update();
    loop.exec();
}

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

/// A frame's work: the steps, the bindings, and the scene graph up to the end of the swap.
void frames(benchmark::State &state, const CatalogueEntry *entry)
{
    TestApp app(Options{.game = entry->id, .seed = 1, .autoplay = true}, Phone);
    QTest::qWait(1000);
    std::vector<double> times;
    for ([[maybe_unused]] const auto _ : state) {
        QElapsedTimer timer;
        timer.start();
        app.round()->advance();
        waitForFrame(app.window());
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

[[maybe_unused]] const bool registered = [] {
    for (const CatalogueEntry &entry : catalogue()) {
        benchmark::RegisterBenchmark(qPrintable("open/" + entry.id), open, &entry)
            ->UseManualTime()
            ->Iterations(5)
            ->Unit(benchmark::kMillisecond);
        benchmark::RegisterBenchmark(qPrintable("frame/" + entry.id), frames, &entry)
            ->UseRealTime()
            ->Iterations(1000)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
