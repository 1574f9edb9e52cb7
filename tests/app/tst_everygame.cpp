#include "app/catalogue.h"
#include "core/random.h"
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
            game.step(game.botInput());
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
                    const int action = random.below(ActionCount);
                    test.round.controls()->add(
                        Action(action), held.flip(action)[action] ? Edge::Press : Edge::Release,
                        next);
                }
                test.frame(now - test.now);
            }
            endings.append(test.round.game()->save());
            QVERIFY(endings.last() != beginning);
        }
        QCOMPARE(endings.count(endings.first()), 4);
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
                const Input input = game->botInput();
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
                game->step(game->botInput());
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

SUITE(TestEveryGame)
#include "app/tst_everygame.moc"
