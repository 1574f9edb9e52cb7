#include "support/files.h"
#include "support/suite.h"

#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

/// In the texts, ' stands for a double quote.
class TestStrokes : public QObject
{
    Q_OBJECT

    static constexpr qsizetype LongestLine = 16'000'000;

    struct Run
    {
        int code;
        QByteArray out;
        QByteArray err;
    };

    /// With `shell`, the tool is started by that command, as "$@".
    static Run runTool(QByteArray strokes, QByteArray templates = {}, const QString &shell = {})
    {
        const QTemporaryDir dir;
        writeFile(dir.filePath("s"), strokes.replace('\'', '"'));
        writeFile(dir.filePath("t"), templates.replace('\'', '"'));
        QStringList command{STROKES, dir.filePath("s")};
        if (!templates.isEmpty())
            command << "--templates" << dir.filePath("t");
        if (!shell.isEmpty())
            command = QStringList{"sh", "-c", shell, "sh"} + command;
        QProcess tool;
        tool.start(command.first(), command.sliced(1));
        tool.waitForFinished(200'000);
        return {tool.exitStatus() == QProcess::NormalExit ? tool.exitCode() : -1,
                tool.readAllStandardOutput().replace("\r", ""), tool.readAllStandardError()};
    }

    static QByteArray v(const QByteArray &label)
    {
        return "{'label': " + label + ", 'points': [[0,0],[50,90],[100,0]]}\n";
    }

    static QByteArray caret(const QByteArray &label)
    {
        return "{'label': " + label + ", 'points': [[0,90],[50,0],[100,90]]}\n";
    }

private slots:
    void printsALabelALine()
    {
        const QByteArray strokes =
            "{'label': 'V', 'writer': 1, 'points': [[0,0,0],[50,90,1],[100,0,2]]}\r\n\n"
            "{'label': 'slash', 'points': [[0,0,0],[90,90,1]]}\n{'points': []}";
        const Run builtIn = runTool(strokes);
        QCOMPARE(builtIn.out, "v\nnone\nnone\n");
        QVERIFY(builtIn.err.contains("2 of 2"));
        QCOMPARE(runTool(strokes, "{'label': 'slash', 'points': [[0,0],[1,1]]}").out,
                 "slash\nslash\nnone\n");
    }

    void ignoresOtherKeys()
    {
        QCOMPARE(
            runTool(R"({'a': {'points': [[1,2]]}, 'b': '\\', 'c': '\'points\': [[', )"
                    R"('p\u006fints' : [[0,0,[7,7]], [0,90,{}]], 'd': [[90,0], 'points', []]})")
                .out,
            "vline\n");
    }

    void readsUtf16()
    {
        QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(runTool(v("'v'"), encode(QString::fromUtf8(v("'勾'")))).out, "勾\n");
    }

    void unitAndOriginDoNotMatter()
    {
        const std::pair<double, double> frames[] = {
            {1, 0}, {0.01, -0.01}, {1e-300, 0}, {10, 0}, {1e9, -5e8}, {30, 9e8}, {1, -9e8}};
        const QList<QPointF> figures[] = {{{0, 0}, {0.5, 0.9}, {1, 0}},
                                          {{0, 0.9}, {0.5, 0}, {1, 0.9}},
                                          {{0, 0}, {0.9, 0}, {0, 1}, {0.9, 1}}};
        for (const auto &[unit, origin] : frames) {
            QByteArray strokes;
            for (const QList<QPointF> &figure : figures) {
                QByteArrayList points;
                for (const QPointF point : figure)
                    points << QString::asprintf("[%.17g, %.17g]", origin + unit * point.x(),
                                                origin + unit * point.y())
                                  .toUtf8();
                strokes += "{'label': " + QByteArray::number(strokes.count('\n')) + ", 'points': ["
                    + points.join(',') + "]}\n";
            }
            QCOMPARE(runTool(strokes).out, "v\ncaret\nz\n");
            QCOMPARE(runTool(caret("null") + v("null"), strokes).out, "1\n0\n");
        }
    }

    void warnsOfWhatMayBeATap()
    {
        const Run run = runTool("{'points': [[200,300],[203,300]]}\n"
                                "{'points': [[200,300],[200.3,300]]}\n{'points': [[0,0],[1,0]]}");
        QCOMPARE(run.out, "none\nhline\nhline\n");
        QVERIFY(run.err.contains("line 1: read as a tap"));
        QVERIFY(run.err.contains("line 2: read by its shape"));
        QVERIFY(!run.err.contains("line 3"));
    }

    void labelsMayBeNumbers()
    {
        const Run run =
            runTool(v("'1000000'") + caret("0.50") + caret("7"), v("1000000") + caret("0.5"));
        QCOMPARE(run.out, "1000000\n0.5\n0.5\n");
        QVERIFY(run.err.contains("2 of 3"));
    }

    void caseCountsWhereItTellsTemplatesApart()
    {
        QVERIFY(runTool(v("'A'"), v("'a'") + caret("'b'")).err.contains("1 of 1"));
        QVERIFY(runTool(v("'A'"), v("'a'") + caret("'A'")).err.contains("0 of 1"));
    }

    void refusesAMalformedLineByNumber_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("cause");
        const auto add = [](const QByteArray &line, const QByteArray &cause) {
            QTest::newRow(line.toPercentEncoding(" {}[]:,'").constData()) << line << cause;
        };
        add("{'points': [[0,0]", "not JSON");
        add("{'points': [], 'a': [[1 2]]}", "not JSON");
        add("{'points': [], 'a': [1[2]]}", "not JSON");
        add("{'points': []}{'points': []}", "not JSON");
        add("[]", "expected an object");
        add("{'points': {}}", "expected an object");
        add("{'points': [], 'points': []}", "\"points\" is given twice");
        add("{'points': [[0,'0']]}", "point 1 must");
        add("{'points': [[0,0], 5, [1,1]]}", "point 2 must");
        add("{'points': [[0,0], false]}", "point 2 must");
        add("{'points': [[0,0], [2e9,0]]}", "point 2 must");
        add("{'label': [3], 'points': []}", "\"label\" must be");
        add("{'label': 12345678901234567890, 'points': []}", "a \"label\" beyond");
        for (const char *label : {"'\xB9\xB4'", R"('\ud800')", R"('a\u0000b')"})
            add(v(label), "\"label\" is not valid text");
    }

    void refusesAMalformedLineByNumber()
    {
        QFETCH(const QByteArray, line);
        QFETCH(const QByteArray, cause);
        const Run run = runTool("{'points': []}\n\n" + line);
        QCOMPARE(run.code, 1);
        QCOMPARE(run.out, "none\n");
        QVERIFY2(run.err.contains("line 3: " + cause), run.err.constData());
    }

    void answersEachLineAsItArrives()
    {
        QStringList paths{"-"};
#ifdef Q_OS_LINUX
        paths << "/dev/stdin";
#endif
        for (const QString &path : paths) {
            QProcess tool;
            tool.start(STROKES, {path});
            for (const QByteArray &line : {v("null"), v("null")}) {
                tool.write(QByteArray(line).replace('\'', '"'));
                QVERIFY(tool.waitForReadyRead());
                QCOMPARE(tool.readLine().trimmed(), "v");
            }
            tool.closeWriteChannel();
            QVERIFY(tool.waitForFinished());
            QCOMPARE(tool.exitCode(), 0);
        }
    }

    void aFailedReadOrWriteIsAnError()
    {
#ifndef Q_OS_LINUX
        QSKIP("Needs /dev/full");
#endif
        const Run full = runTool(v("'v'"), {}, "\"$@\" >/dev/full");
        QCOMPARE(full.code, 1);
        QVERIFY(full.err.contains("No space left"));
        QCOMPARE(runTool(v("'v'"), {}, "\"$@\" 2>/dev/full").code, 1);
        QCOMPARE(runTool({}, {}, "\"$1\" - <.").code, 1);
        QCOMPARE(runTool(v("'v'"), {}, "\"$1\" --templates - - <\"$2\"").code, 2);
    }

    void theLongestLineFitsInLittleMemory_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("filler");
        QTest::addColumn<QString>("end");
        const QString stroke = "{'points': [[0,0],[50,90],[100,0]], ";
        QTest::newRow("points") << "{'points': ["
                                << "[0,0],"
                                << "[50,90],[100,0]]}";
        QTest::newRow("numbers") << stroke + "'a': [" << "0,"
                                 << "0]}";
        QTest::newRow("lists") << stroke + "'a': [" << "[[0]],"
                               << "0]}";
        QTest::newRow("keys") << stroke << "'':0,"
                              << "'a': 0}";
        QTest::newRow("label") << stroke + "'label': '" << "\uFDFA"
                               << "'}";
    }

    void theLongestLineFitsInLittleMemory()
    {
        QFETCH(const QString, start);
        QFETCH(const QString, filler);
        QFETCH(const QString, end);
        // The address sanitizer reserves terabytes.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
        const QString shell = "ulimit -v 400000; exec \"$@\"";
#else
        const QString shell;
#endif
        const qsizetype count = (LongestLine - start.size() - end.size()) / filler.size();
        const QByteArray line =
            (start + filler.repeated(count) + end).leftJustified(LongestLine).toUtf8();
        const Run longest = runTool(line + "\r\n" + line + " \n", {}, shell);
        QCOMPARE(longest.out, "v\n");
        QCOMPARE(longest.code, 1);
        QVERIFY(longest.err.contains("line 2: longer than 16 million"));
    }
};

QTEST_GUILESS_MAIN(TestStrokes)
#include "tools/tst_strokes.moc"
