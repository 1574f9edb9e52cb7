// Each game through the real window: opening it, its panels, and its frames while the bot plays.

#include "app/catalogue.h"
#include "frames.h"
#include "games/arena/arenagame.h"
#include "games/arena/rules/players.h"
#include "games/lab/labgame.h"
#include "support/files.h"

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

/// `seconds` into a round, or as near to that as the bot survives.
void frames(benchmark::State &state, const CatalogueEntry *entry, int seconds)
{
    const QTemporaryDir saves;
    writeFile(saves.filePath("profile.json"),
              R"({"version": 1, "choices": {"arena": {"mode": "match"},
        "snake": {"mode": "rush"}, "jump": {"mode": "classic"}, "drift": {"mode": "wrap"},
        "blaster": {"mode": "endless"}, "spells": {"mode": "endless"}}})");
    TestApp app(Options{.game = entry->id, .seed = 1, .autoplay = true}, Phone, saves.path());
    Game *game = app.round()->game();
    Snapshot safe = game->snapshot();
    for (int played = 0; played < seconds && game->outcome() == Outcome::Undecided; played += 15) {
        safe = game->snapshot();
        for (auto steps = std::chrono::seconds(15) / game->stepLength(); steps > 0; --steps)
            game->step(game->botInput(0));
    }
    if (game->outcome() != Outcome::Undecided)
        game->restore(safe());
    timeFrames(state, app);
}

/// Half a minute into the last stage of the journey.
void finale(benchmark::State &state, const CatalogueEntry *entry)
{
    const int last = int(entry->create()->readJourney().stages.size());
    TestApp app(Options{.game = entry->id, .seed = 1, .stage = last, .autoplay = true}, Phone);
    Game *game = app.round()->game();
    for (auto steps = std::chrono::seconds(30) / game->stepLength(); steps > 0; --steps)
        game->step(game->botInput(0));
    timeFrames(state, app);
}

/// From a key to the end of the frame that shows its panel, or the game again.
void panels(benchmark::State &state, const CatalogueEntry *entry)
{
    TestApp app(Options{.game = entry->id, .seed = 1}, Phone);
    const auto time = [&](const char *counter, Qt::Key key) {
        QTest::qWait(400);
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(app.window(), key);
        waitForFrame(app.window());
        state.counters[counter] = double(timer.nsecsElapsed()) / 1e6;
    };
    for ([[maybe_unused]] const auto _ : state) {
        time("play_ms", Qt::Key_Return);
        time("pause_ms", Qt::Key_P);
        time("resume_ms", Qt::Key_Return);
        // What a pause, with its save, costs the GUI thread.
        QElapsedTimer timer;
        timer.start();
        app.round()->pause();
        state.counters["save_ms"] = double(timer.nsecsElapsed()) / 1e6;
        time("home_ms", Qt::Key_Back);
    }
}

/// The share of key presses that the very next frame has taken in.
void input(benchmark::State &state)
{
    TestApp app("arena", Phone);
    const ArenaStage *stage = app.game<ArenaGame>()->stage();
    Random random(1);
    int prompt = 0;
    int presses = 0;
    for ([[maybe_unused]] const auto _ : state) {
        if (presses % 20 == 0)
            app.round()->play();
        const bool down = presses++ % 2 == 0;
        QTest::qWait(20);
        // As on a 60 Hz screen, where a press comes at any moment between two frames.
        app.round()->advance();
        const int early = random.below(16'667);
        QThread::usleep(early);
        down ? QTest::keyPress(app.window(), Qt::Key_Space)
             : QTest::keyRelease(app.window(), Qt::Key_Space);
        QThread::usleep(16'667 - early);
        app.round()->advance();
        prompt += stage->self().command.boost == down;
    }
    state.counters["next_frame_%"] = 100.0 * prompt / presses;
}

/// Ten times the usual number of snakes.
void crowdedArena(benchmark::State &state)
{
    TestApp app(Options{.game = "arena", .autoplay = true}, Phone);
    arena::World world(
        {.drivers = arena::mixOfBots(500, 60, 15), .timed = true, .mostHeadStart = 350});
    world.reseat(0, arena::Driver::Person, 0);
    if (app.round()->game()->restore(fields::write(world.state())))
        state.SkipWithError("The arena did not load");
    timeFrames(state, app);
}

void balls(benchmark::State &state)
{
    TestApp app(Options{.game = "lab"}, Phone);
    if (!app.tap("Play") || !app.tap("Physics"))
        state.SkipWithError("The bench did not open");
    app.game<LabGame>()->physics()->setProperty("count", int(state.range()));
    timeFrames(state, app, 200);
}

[[maybe_unused]] const bool registered = [] {
    for (const CatalogueEntry &entry : catalogue()) {
        const auto add = [&](const QString &name, auto function, auto... arguments) {
            return benchmark::RegisterBenchmark(qPrintable(name.arg(entry.id)), function, &entry,
                                                arguments...)
                ->Unit(benchmark::kMillisecond);
        };
        add("open/%1", open)->UseManualTime()->Iterations(3);
        add("panels/%1", panels)->Iterations(1);
        // By name: this runs before main(), when a game could not yet read its stages.
        if (entry.id != u"lab") {
            add("frame/%1/early", frames, 0)->Iterations(1);
            add("frame/%1/late", frames, 150)->Iterations(1);
            add("frame/%1/finale", finale)->Iterations(1);
        }
    }
    return true;
}();

BENCHMARK(input)->Name("input/arena")->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(crowdedArena)->Name("frame/arena/500")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(balls)
    ->Name("frame/lab")
    ->Arg(5000)
    ->Arg(50'000)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
