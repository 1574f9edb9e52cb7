// The same moving, tinted 10-pixel discs through the Crowd and as one Image each. `before_ms` is
// the part of a frame spent before anything is rasterised: moving, synchronising, building batches.

#include "app/artprovider.h"
#include "core/random.h"
#include "frames.h"
#include "render/crowd.h"

#include <QElapsedTimer>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QTest>

#include <benchmark/benchmark.h>

namespace {

constexpr QRgb Colours[] = {0xFF5C8D, 0x3FE0B5, 0xFFDB3D, 0x4DA6FF};

struct Swarm
{
    explicit Swarm(std::int64_t count)
    {
        Random random(1);
        for (int i = 0; i < count; ++i) {
            positions.push_back({random.between(0, 1000), random.between(0, 600)});
            velocities.push_back(Vec2::fromAngle(random.between(0, Pi / 2)) * 2);
        }
        window.resize(1000, 600);
        window.setColor(Qt::black);
    }

    /// Times frames in which `show` brings the scene up to date, then checks the picture.
    void run(benchmark::State &state, auto show)
    {
        QElapsedTimer timer;
        qint64 before = 0;
        QObject::connect(
            &window, &QQuickWindow::beforeRenderPassRecording, &window,
            [&] { before += timer.nsecsElapsed(); }, Qt::DirectConnection);
        const auto frame = [&] {
            timer.start();
            for (std::size_t i = 0; i < positions.size(); ++i) {
                Vec2 &at = positions[i] += velocities[i];
                at = {at.x < 1000 ? at.x : 0, at.y < 600 ? at.y : 0};
            }
            show();
            waitForFrame(&window);
        };
        timer.start();
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            state.SkipWithError("No window");
        for (int i = 0; i < 10; ++i)
            frame();
        QTest::qWait(300);
        before = 0;
        for ([[maybe_unused]] const auto _ : state)
            frame();
        window.disconnect(&window);
        state.counters["before_ms"] = double(before) / 1e6 / double(state.iterations());

        const QImage image = window.grabWindow();
        const auto unlit = [&](Vec2 at) {
            return image.pixelColor(int(at.x), int(at.y)).value() < 100;
        };
        if (std::ranges::any_of(positions, unlit))
            state.SkipWithError("A sprite was not drawn");
    }

    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    QQuickWindow window;
};

void batch(benchmark::State &state)
{
    Swarm swarm(state.range());
    CrowdSource source(
        [&](Batch &batch) {
            for (std::size_t i = 0; i < swarm.positions.size(); ++i)
                batch.add(0, swarm.positions[i], 5, Tint::of(Colours[i % 4]));
        },
        nullptr);
    Crowd crowd(swarm.window.contentItem());
    crowd.setSize({1000, 600});
    crowd.setProperty("centre", QPointF(500, 300));
    crowd.setProperty("sheet", ":/art/arena/sprites.svg");
    crowd.setSource(&source);
    swarm.run(state, [&] { emit source.changed(); });
}

void items(benchmark::State &state)
{
    QQmlEngine engine;
    engine.addImageProvider("art", new ArtProvider);
    QQmlComponent disc(&engine);
    disc.setData("import QtQuick; Image { sourceSize: Qt.size(10, 10) }", {});
    Swarm swarm(state.range());
    std::vector<std::unique_ptr<QQuickItem>> discs;
    for (std::size_t i = 0; i < swarm.positions.size(); ++i) {
        const QUrl source("image://art/jump/dot/" + QColor(Colours[i % 4]).name());
        discs.emplace_back(
            qobject_cast<QQuickItem *>(disc.createWithInitialProperties({{"source", source}})));
        discs.back()->setParentItem(swarm.window.contentItem());
    }
    // Placed from C++, which is kinder to the items than a binding each would be.
    swarm.run(state, [&] {
        for (std::size_t i = 0; i < discs.size(); ++i)
            discs[i]->setPosition({swarm.positions[i].x - 5, swarm.positions[i].y - 5});
    });
}

BENCHMARK(batch)
    ->Name("draw/batch")
    ->Arg(1000)
    ->Arg(10000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(items)
    ->Name("draw/items")
    ->Arg(1000)
    ->Arg(10000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
