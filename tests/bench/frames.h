#pragma once

#include "support/testapp.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <benchmark/benchmark.h>

/// Asks for a frame, and waits until it is swapped.
inline void waitForFrame(QQuickWindow *window)
{
    QEventLoop loop;
    QObject::connect(window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit,
                     Qt::QueuedConnection);
    window->update();
    loop.exec();
}

/// Times each of `count` frames of play from the end of the last swap to the end of its own, which
/// takes in the steps, the bindings, the scene graph and the rasteriser.
inline void timeFrames(benchmark::State &state, TestApp &app, std::size_t count = 600)
{
    QTest::qWait(1000);
    std::vector<double> times;
    QElapsedTimer timer;
    timer.start();
    QEventLoop loop;
    QObject::connect(
        app.window(), &QQuickWindow::frameSwapped, &loop,
        [&] {
            const double ms = double(timer.nsecsElapsed()) / 1e6;
            timer.start();
            QMetaObject::invokeMethod(
                &loop,
                [&, ms] {
                    if (app.round()->state() == Round::Playing)
                        times.push_back(ms);
                    if (times.size() >= count)
                        loop.quit();
                    app.window()->update();
                },
                Qt::QueuedConnection);
        },
        Qt::DirectConnection);
    app.window()->update();
    for ([[maybe_unused]] const auto _ : state)
        loop.exec();
    app.window()->hide();

    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}
