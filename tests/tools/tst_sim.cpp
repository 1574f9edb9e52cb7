#include "app/catalogue.h"
#include "support/files.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QProcess>

class TestSim : public QObject
{
    Q_OBJECT

    struct Run
    {
        int code = 0;
        QList<QJsonObject> lines;
        QString errors;
    };

    static Run run(const QString &arguments)
    {
        QProcess sim;
        sim.start(SIM, arguments.split(u' ', Qt::SkipEmptyParts));
        sim.waitForFinished(-1);
        Run result{sim.exitCode(), {}, sim.readAllStandardError()};
        while (sim.canReadLine())
            result.lines.append(QJsonDocument::fromJson(sim.readLine()).object());
        return result;
    }

private slots:
    void playsEveryModeTheSameWayEachTime()
    {
        for (const CatalogueEntry &entry : catalogue()) {
            const QJsonValue modes = run("--list --game " + entry.id).lines.value(0).value("modes");
            QCOMPARE(modes, QJsonArray::fromStringList(entry.modeIds()));
            if (!entry.create()->modes().front().suspends)
                continue;
            for (const QString &mode : entry.modeIds()) {
                const QString round =
                    QString("--game %1 --mode %2 --seconds 20 ").arg(entry.id, mode);
                const QList<QJsonObject> both = run(round + "--seed 4 --rounds 2").lines;
                QCOMPARE(both.size(), 2);
                QVERIFY(both[0]["hash"] != both[1]["hash"]);
                QVERIFY(both[1]["score"].toInt() > 0 && both[1]["seconds"].toDouble() <= 20);
                QCOMPARE(run(round + "--seed 5").lines, both.mid(1));
            }
        }
    }

    void theDefaultIsTheExpertInAnEndlessMode()
    {
        QCOMPARE(run("--game blaster --seconds 9").lines,
                 run("--game ＢLASTER --seconds 9 --mode endless --player expert").lines);
        QCOMPARE(run("--game blaster --mode levels").lines.value(0).value("won"), true);
    }

    void aStageHasStars()
    {
        QCOMPARE(run("--game blaster --list").lines.value(0).value("stages"), 30);
        QVERIFY(run("--game blaster --stage 2").lines.value(0).value("stars").toInt() >= 2);
        const QJsonObject idle = run("--game blaster --stage 9 --player idle").lines.value(0);
        QCOMPARE(idle["won"], false);
        QCOMPARE(idle["stars"], 0);
    }

    void skillShowsInTheScore()
    {
        int last = -1;
        for (const QString player : {"blind", "novice", "skilled"}) {
            int sum = 0;
            for (const QJsonObject &line :
                 run("--game drift --rounds 4 --seconds 300 --player " + player).lines)
                sum += line["score"].toInt();
            QVERIFY2(sum > std::exchange(last, sum), qPrintable(player));
        }
    }

    void aSampleOfStagesIsInBalance()
    {
        for (const char *game : {"snake", "jump", "arena", "blaster", "spells", "drift"}) {
            const int last = int(findGame(game)->create()->journey().stages.size());
            for (const int stage : {2, 3, last > 15 ? 14 : 7, last}) {
                const QString arguments =
                    QString("--balance --game %1 --stage %2").arg(game).arg(stage);
                QVERIFY2(run(arguments).code == 0, qPrintable(arguments));
            }
        }
    }

    void balanceFailsOnAStageThatNeedsNoLooking()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("blaster");
        writeFile(
            folder.filePath("blaster/journey.json"),
            R"({"worlds": [{"name": "A", "art": "blaster/world-1", "stages": 2}], "ending": "B"})");
        for (const char *name : {"blaster/01.json", "blaster/02.json"})
            writeFile(folder.filePath(name),
                      R"({"name": "C", "idea": "D", "goal": "E", "waves": [{"unit": "red"}],
                "stars": [{"stat": "kills", "atLeast": 1}, {"stat": "hits", "atMost": 0}]})");
        qputenv("THUMBCADE_STAGES", QFile::encodeName(folder.path()));
        const auto restore = qScopeGuard([] { qunsetenv("THUMBCADE_STAGES"); });
        QCOMPARE(run("--balance --game blaster --stage 1 --rounds 5").code, 0);
        QCOMPARE(run("--balance --game blaster --stage 2 --rounds 5").code, 1);

        QFile::remove(folder.filePath("blaster/02.json"));
        const Run refused = run("--game blaster");
        QCOMPARE(refused.code, 2);
        QVERIFY(refused.errors.contains("blaster/02.json: "));
    }

    void aMistakeNamesWhatIsValid()
    {
        for (const auto &[arguments, valid] :
             {std::pair{"", "snake, jump"},
              {"--game jump --mode x", "classic"},
              {"--game jump --player x", "idle"},
              {"--game jump --rounds 0", "from 1"},
              {"--game jump --seed -1", "4294967295"},
              {"--game blaster --stage 31", "from 1 to 30"},
              {"--game blaster --stage 1 --mode endless", "not both"},
              {"--game lab --stage 1", "no stages"},
              {"--game jump x", "'x'"}}) {
            const Run refused = run(arguments);
            QCOMPARE(refused.code, 2);
            QVERIFY2(refused.lines.isEmpty() && refused.errors.contains(valid), arguments);
        }
    }
};

QTEST_GUILESS_MAIN(TestSim)
#include "tools/tst_sim.moc"
