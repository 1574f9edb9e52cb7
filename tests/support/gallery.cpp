// thumbcade-gallery FOLDER: takes the README's screenshots from the real program.

#include "support/files.h"
#include "support/testapp.h"

#include <QGuiApplication>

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
        "blaster": {"mode": "endless"}, "spells": {"mode": "endless"}}})");
    for (const Shot &shot : Shots) {
        const TestApp app(Options{.game = shot.game, .language = "en", .seed = 3, .autoplay = true},
                          Phone, saves.path());
        Game *game = app.round()->game();
        for (auto steps = std::chrono::seconds(shot.seconds) / game->stepLength(); steps > 0;
             --steps)
            game->step(game->botInput(0));
        QTest::qWait(2200);
        const qsizetype heard = app.soundsPlayed().count(shot.cue);
        if (!QTest::qWaitFor([&] { return app.soundsPlayed().count(shot.cue) > heard; }, 20'000))
            qFatal("The bot never came to %s", shot.cue);
        QTest::qWait(shot.afterMs);
        save(app, shot.game);
    }

    TestApp app(Options{.language = "en"}, Phone);
    save(app, "home");
    if (!app.tap("Lab") || !app.tap("Play") || !app.tap("Physics") || !app.tap("Fountain"))
        qFatal("The Lab did not open");
    QTest::qWait(2000);
    save(app, "lab");
}
