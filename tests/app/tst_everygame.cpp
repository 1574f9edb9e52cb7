#include "app/catalogue.h"
#include "core/random.h"
#include "services/sound.h"
#include "support/suite.h"
#include "support/testround.h"

#include <QJsonDocument>

using namespace std::chrono_literals;

/// What the Round relies on, checked for every mode of every game in the catalogue.
class TestEveryGame : public QObject
{
    Q_OBJECT

    static void addModes()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("mode");
        for (const CatalogueEntry &entry : catalogue()) {
            const std::vector<Mode> modes = entry.create()->modes();
            for (int i = 0; i < std::ssize(modes); ++i) {
                if (modes[i].suspends)
                    QTest::addRow("%s/%s", qPrintable(entry.id), qPrintable(modes[i].id))
                        << entry.id << i;
            }
        }
    }

    static std::unique_ptr<Game> started(const QString &id, int mode)
    {
        std::unique_ptr<Game> game = findGame(id)->create();
        game->start({.mode = game->modes().at(mode).id, .seed = 7});
        return game;
    }

    static void letBotPlay(Game &game, int steps)
    {
        for (int i = 0; i < steps && game.outcome() == Outcome::Undecided; ++i)
            game.step(game.botInput(0));
    }

    /// As it would come back from a file.
    static QJsonValue throughText(const QJsonValue &value)
    {
        return QJsonDocument::fromJson(QJsonDocument(value.toObject()).toJson()).object();
    }

    /// Replaces one number, somewhere in `value`.
    static QJsonValue corrupted(const QJsonValue &value, Random &random)
    {
        if (QJsonObject object = value.toObject(); !object.isEmpty()) {
            const QString key = object.keys().at(random.below(int(object.size())));
            object.insert(key, corrupted(object.value(key), random));
            return object;
        }
        if (QJsonArray array = value.toArray(); !array.isEmpty()) {
            const int index = random.below(int(array.size()));
            array.replace(index, corrupted(array.at(index), random));
            return random.chance(0.1F) ? QJsonArray() : array;
        }
        return std::array{-1.0, 0.0, 1.0, 200.0, 2147483647.0, -2147483647.0, 3e38}.at(
            random.below(7));
    }

private slots:
    void noStarIsLostOnceAStageIsWon()
    {
        int wins = 0;
        for (const CatalogueEntry &entry : catalogue()) {
            const std::unique_ptr<Game> game = entry.create();
            for (const Stage &stage : game->journey().stages) {
                if (stage.number > 8)
                    break;
                Setup setup{.mode = game->journey().mode, .seed = 7};
                setup.setStage(stage.number);
                game->start(setup);
                while (!game->won() && game->outcome() == Outcome::Undecided)
                    game->step(game->botInput(0));
                wins += game->won();
                const auto stars = game->starsIn(stage);
                Input reckless{.stick = {1, 0}};
                reckless.hold(Action::Primary);
                while (game->outcome() == Outcome::Undecided)
                    game->step(reckless);
                QVERIFY2((stars & game->starsIn(stage)) == stars,
                         qPrintable(QString("%1 %2").arg(entry.id).arg(stage.number)));
            }
        }
        QCOMPARE_GE(wins, 30);
    }

    void theFrameRateChangesNothing_data() { addModes(); }
    void theFrameRateChangesNothing()
    {
        QFETCH(const QString, id);
        QFETCH(const int, mode);
        QList<QJsonValue> endings;
        for (const int rate : {30, 60, 90, 144}) {
            TestRound test(id, findGame(id)->create());
            test.round.menu()->pick(0, mode);
            test.round.play();
            const QJsonValue beginning = test.round.game()->save();

            Random random(3);
            std::bitset<ActionCount> held;
            Instant next;
            for (int frame = 1; frame <= 6 * rate; ++frame) {
                const Instant now(Duration(frame * 1'000'000 / rate));
                for (; next <= now; next += Duration(random.below(150'000))) {
                    Controls *controls = test.round.controls();
                    const Vec2 way = Vec2::fromAngle(random.between(-Pi, Pi));
                    controls->add(random.chance(0.5F) ? &Input::stick : &Input::aim, way, next);
                    controls->add(Symbol(random.below(int(SymbolNames.size()))), next);
                    const int action = random.below(ActionCount);
                    controls->add(Action(action),
                                  held.flip(action)[action] ? Edge::Press : Edge::Release, next);
                }
                test.frame(now - test.now);
            }
            endings.append(test.round.game()->save());
            QVERIFY(endings.last() != beginning);
        }
        QCOMPARE(endings.count(endings.first()), 4);
    }

    /// Each game, and the kinds of input that must reach its rules through the controls.
    void everyKindOfInputCounts_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("kind");
        for (const QString row :
             {"snake keys", "jump keys", "arena keys", "arena stick", "blaster keys",
              "blaster stick", "blaster aim", "spells symbols", "drift keys", "drift stick"})
            QTest::newRow(qPrintable(row)) << row.section(u' ', 0, 0) << row.section(u' ', 1);
    }

    void everyKindOfInputCounts()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, kind);
        TestRound played(id, findGame(id)->create());
        TestRound idle(id, findGame(id)->create());
        for (TestRound *test : {&played, &idle}) {
            test->round.play();
            test->run(1s);
        }
        QCOMPARE(played.round.game()->hash(), idle.round.game()->hash());

        Controls *controls = played.round.controls();
        if (kind == u"keys") {
            controls->add(Action::Left, Edge::Press, played.now);
            controls->add(Action::Primary, Edge::Press, played.now);
        } else if (kind == u"symbols") {
            controls->add(Symbol::HLine, played.now);
        } else {
            controls->add(kind == u"aim" ? &Input::aim : &Input::stick, {0, 1}, played.now);
        }
        played.run(100ms);
        idle.run(100ms);
        QVERIFY(played.round.game()->hash() != idle.round.game()->hash());
    }

    void everyCuesSoundExists()
    {
        int sounds = 0;
        for (const CatalogueEntry &entry : catalogue()) {
            for (const Cue &cue : entry.create()->cues()->table()) {
                sounds += cue.sound != nullptr;
                QVERIFY2(!cue.sound || !Sound::clip(cue.sound).isEmpty(), cue.sound);
            }
        }
        QVERIFY(sounds > 40);
    }

    void theSetupAloneDecidesTheRound_data() { addModes(); }
    void theSetupAloneDecidesTheRound()
    {
        QFETCH(const QString, id);
        QFETCH(const int, mode);
        TestRound rich(id, findGame(id)->create());
        rich.round.game()->progress()->edit([](Counters &counters) {
            counters = {{"cleared", 4}, {"coins", 99}, {"life", 2}, {"rate", 3}};
        });
        rich.round.game()->start({.mode = rich.round.game()->modes().at(mode).id, .seed = 7});
        QCOMPARE(rich.round.game()->hash(), started(id, mode)->hash());
    }

    void aRestoredRoundHasTheSameFuture_data() { addModes(); }
    void aRestoredRoundHasTheSameFuture()
    {
        QFETCH(const QString, id);
        QFETCH(const int, mode);
        const std::unique_ptr<Game> game = started(id, mode);
        Random random(5);
        for (int i = 0; i < 8 && game->outcome() == Outcome::Undecided; ++i) {
            const std::unique_ptr<Game> copy = findGame(id)->create();
            QVERIFY(!copy->restore(throughText(game->save())));
            for (int steps = random.below(1500); steps > 0 && game->outcome() == Outcome::Undecided;
                 --steps) {
                const Input input = game->botInput(0);
                game->step(input);
                copy->step(input);
            }
            QVERIFY(copy->save() == game->save());
            QCOMPARE(copy->outcome(), game->outcome());
        }
        QVERIFY(game->score() > 0);
    }

    /// THUMBCADE_SOAK_MINUTES makes it longer.
    void botsPlayOnAndTheStateStaysValid_data() { addModes(); }
    void botsPlayOnAndTheStateStaysValid()
    {
        QFETCH(const QString, id);
        QFETCH(const int, mode);
        const std::unique_ptr<Game> game = started(id, mode);
        const std::unique_ptr<Game> witness = findGame(id)->create();
        const int minutes = std::max(1, qEnvironmentVariableIntValue("THUMBCADE_SOAK_MINUTES"));
        for (int spell = 0; spell < 4 * minutes; ++spell) {
            for (auto steps = 15s / game->stepLength(); steps > 0; --steps) {
                game->step(game->botInput(0));
                if (game->outcome() != Outcome::Undecided)
                    game->start(
                        {.mode = game->modes().at(mode).id, .seed = std::uint32_t(spell + steps)});
            }
            game->present(0.5);
            const QJsonValue state = game->save();
            QVERIFY(!witness->restore(state));
            QVERIFY(QJsonDocument(state.toObject()).toJson(QJsonDocument::Compact).size()
                    < 2'000'000);
        }
    }

    void aCorruptRoundIsRefusedOrHarmless_data() { addModes(); }
    void aCorruptRoundIsRefusedOrHarmless()
    {
        QFETCH(const QString, id);
        QFETCH(const int, mode);
        const std::unique_ptr<Game> game = started(id, mode);
        letBotPlay(*game, 500);
        const QJsonValue saved = game->save();
        Random random(9);
        int refused = 0;
        for (int i = 0; i < 120; ++i) {
            if (game->restore(corrupted(saved, random))) {
                ++refused;
                continue;
            }
            letBotPlay(*game, 60);
            game->present(0.5);
        }
        QVERIFY(refused > 0);
    }
};

QTEST_GUILESS_MAIN(TestEveryGame)
#include "app/tst_everygame.moc"
