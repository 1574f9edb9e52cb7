// thumbcade-gallery FOLDER: takes the manual's screenshots from the real program.

#include "support/files.h"
#include "support/testapp.h"

#include <QGuiApplication>
#include <QPainter>

namespace {

constexpr QSize Phone{360, 640};

struct Shot
{
    const char *game;
    int seconds; ///< That the bot plays first.
    /// The picture is taken a moment after this sound.
    const char *cue;
    int afterMs;
};

constexpr Shot Shots[] = {
    {"snake", 45, "snake/eat", 60},    {"jump", 37, "jump/jump", 170},
    {"arena", 14, "arena/eat", 50},    {"blaster", 75, "blaster/kill", 130},
    {"spells", 215, "spells/hit", 90}, {"drift", 45, "drift/burst", 160},
};

void playAhead(const TestApp &app, int seconds)
{
    Game *game = app.round()->game();
    for (auto steps = std::chrono::seconds(seconds) / game->stepLength(); steps > 0; --steps)
        game->step(game->botInput(0));
}

/// A row for each world: its third stage, and its last.
QImage journeyOf(const char *game, int worlds, int stagesEach)
{
    constexpr QSize Tile{640, 296};
    QImage sheet(2 * Tile.width(), worlds * Tile.height(), QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (int tile = 0; tile < 2 * worlds; ++tile) {
        const int stage = tile / 2 * stagesEach + (tile % 2 == 0 ? 3 : stagesEach);
        const TestApp app(
            Options{.game = game, .language = "en", .seed = 3, .stage = stage, .autoplay = true},
            {844, 390});
        playAhead(app, 12);
        QTest::qWait(5000); // Until the opening banner has gone.
        painter.drawImage(tile % 2 * Tile.width(), tile / 2 * Tile.height(),
                          app.window()->grabWindow().scaled(Tile, {}, Qt::SmoothTransformation));
    }
    return sheet;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const QDir folder(QGuiApplication::arguments().value(1));
    const auto save = [&](const TestApp &app, const QString &name) {
        if (!app.window()
                 ->grabWindow()
                 .convertToFormat(QImage::Format_RGB32)
                 .save(folder.filePath(name + ".png")))
            qFatal("Cannot write to %s", qPrintable(folder.path()));
    };

    const QTemporaryDir saves;
    writeFile(saves.filePath("profile.json"),
              R"({"version": 1, "choices": {"snake": {"mode": "walls", "size": "tall",
        "streaks": "streaks", "poison": "poison", "mice": "mice", "crates": "crates"},
        "jump": {"mode": "classic"}, "drift": {"mode": "wrap"},
        "arena": {"mode": "endless"}, "blaster": {"mode": "endless"}, "spells": {"mode": "endless"}}})");
    for (const Shot &shot : Shots) {
        const TestApp app(Options{.game = shot.game, .language = "en", .seed = 3, .autoplay = true},
                          Phone, saves.path());
        playAhead(app, shot.seconds);
        QTest::qWait(2200);
        const qsizetype heard = app.soundsPlayed().count(shot.cue);
        if (!QTest::qWaitFor([&] { return app.soundsPlayed().count(shot.cue) > heard; }, 20'000))
            qFatal("The bot never came to %s", shot.cue);
        QTest::qWait(shot.afterMs);
        save(app, shot.game);
    }

    for (const auto &[game, worlds, stagesEach] :
         {std::tuple{"arena", 3, 5}, {"blaster", 5, 6}, {"drift", 5, 6}}) {
        if (!journeyOf(game, worlds, stagesEach)
                 .save(folder.filePath(game + QString("-journey.jpg")), nullptr, 82))
            qFatal("Cannot write to %s", qPrintable(folder.path()));
    }

    TestApp app(Options{.language = "en"}, Phone);
    save(app, "home");
    if (!app.tap("Lab") || !app.tap("Play") || !app.tap("Physics") || !app.tap("Fountain"))
        qFatal("The Lab did not open");
    QTest::qWait(2000);
    save(app, "lab");
}
