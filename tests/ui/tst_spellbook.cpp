#include "games/spells/spellsgame.h"
#include "input/symbolpen.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QJsonDocument>

class TestSpellbook : public QObject
{
    Q_OBJECT

    static inline const Path Triangle{{0, -1}, {-1, 1}, {1, 1}, {0, -1}};
    static inline const Path Bow{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}};

    static Spellbook *bookOf(const TestApp &app) { return app.game<SpellsGame>()->spellbook(); }

    static QList<QPoint> onSlate(const TestApp &app, const Path &outline, float tilt = 0)
    {
        QList<QPoint> points;
        for (const Vec2 point : resampled(posed(outline, {60, 60}, tilt), 25))
            points << TestApp::centreOf(app.find("slate")) + point.to<QPointF>().toPoint();
        return points;
    }

    /// Once the card has come to rest.
    static bool choose(TestApp &app, Symbol symbol)
    {
        const bool found = app.tap(QString("Symbol %1").arg(int(symbol)))
            && QTest::qWaitFor([&] { return app.find("slate") != nullptr; });
        QTest::qWait(200);
        return found;
    }

    static Symbol readBy(SymbolSet *symbols, const Path &outline)
    {
        SymbolPen pen;
        pen.setSymbols(symbols);
        pen.begin(0, (outline.front() * 80).to<QPointF>());
        for (const Vec2 point : resampled(outline, 30))
            pen.move(0, (point * 80).to<QPointF>());
        return Symbol(pen.symbol());
    }

private slots:
    void aFigureIsTaughtTriedKeptAndGivenUp()
    {
        const QTemporaryDir folder;
        QString picture;
        {
            TestApp app("spells", {320, 568}, folder.path());
            Spellbook *book = bookOf(app);
            QVERIFY(app.tap("Spellbook"));
            QVERIFY(choose(app, Symbol::V));
            QVERIFY(!app.find("Keep"));
            for (const float tilt : {0.0F, 8.0F, -8.0F, 4.0F})
                app.stroke(onSlate(app, Triangle, tilt));
            QTRY_VERIFY(app.find("Try it out, then keep it!"));
            QTRY_COMPARE(app.soundsPlayed().count("spells/banish"), 4);
            QCOMPARE(book->examples().size(), 3);
            QCOMPARE(readBy(book->symbols(), Triangle), Symbol::None);
            QVERIFY(app.tap("Keep"));
            QTRY_VERIFY(app.find("own"));
            picture = book->symbols()->pictures()[int(Symbol::V)];
            QVERIFY(picture.startsWith("stroke/"));
        }
        {
            TestApp app("spells", {568, 320}, folder.path());
            SymbolSet *symbols = bookOf(app)->symbols();
            QCOMPARE(symbols->pictures()[int(Symbol::V)], picture);
            QCOMPARE(readBy(symbols, Triangle), Symbol::V);
            QCOMPARE(readBy(symbols, outlineOf(Symbol::V)), Symbol::None);
            QVERIFY((symbols->along(int(Symbol::V), 0) - QPointF(0, -1)).manhattanLength() < 0.2);
            QVERIFY(app.tap("Spellbook"));
            QVERIFY(choose(app, Symbol::V));
            QVERIFY(app.tap("Original"));
            QTRY_COMPARE(readBy(symbols, outlineOf(Symbol::V)), Symbol::V);
        }
        const TestApp app("spells", {360, 640}, folder.path());
        QCOMPARE(bookOf(app)->symbols()->pictures()[int(Symbol::V)], "spells/symbol-3");
    }

    void itObjectsAndSaysWhy()
    {
        TestApp app("spells");
        Spellbook *book = bookOf(app);
        QVERIFY(app.tap("Spellbook"));
        QVERIFY(choose(app, Symbol::HLine));
        app.stroke(onSlate(app, outlineOf(Symbol::Caret)));
        QTRY_VERIFY(app.find("Too like this one!") && app.find("rival"));
        QCOMPARE(book->rival(), int(Symbol::Caret));
        app.stroke(onSlate(app, outlineOf(Symbol::HLine), 30));
        QTRY_VERIFY(app.find("Once more, nice and clear!") && !app.find("rival"));
        app.stroke(onSlate(app, Triangle));
        app.stroke(onSlate(app, Bow));
        QTRY_VERIFY(app.find("That looks different. Again!"));
        QCOMPARE(book->examples().size(), 1);
        QVERIFY(app.tap("Wipe"));
        QTRY_VERIFY(book->examples().isEmpty());
    }

    void backDropsWhatAMouseDrew()
    {
        TestApp app("spells");
        QVERIFY(app.tap("Spellbook"));
        QVERIFY(choose(app, Symbol::Z));
        const QList<QPoint> points = onSlate(app, Bow);
        QTest::mousePress(app.window(), Qt::LeftButton, {}, points.first());
        for (const QPoint point : points)
            QTest::mouseMove(app.window(), point);
        QTest::mouseRelease(app.window(), Qt::LeftButton, {}, points.last());
        QTRY_COMPARE(bookOf(app)->examples().size(), 1);
        QVERIFY(app.tap("Back"));
        QTRY_VERIFY(app.find("Symbol 1"));
        QCOMPARE(bookOf(app)->taught(), 0);
        app.key(Qt::Key_Escape);
        QTRY_VERIFY(app.find("Play") && !app.find("Symbol 1"));
    }

    void anOriginalStaysAwayWhileAnotherSymbolHasItsShape()
    {
        TestApp app("spells");
        QVERIFY(app.tap("Spellbook"));
        for (const auto &[symbol, figure] :
             {std::pair{Symbol::V, Triangle}, {Symbol::Z, outlineOf(Symbol::V)}}) {
            QVERIFY(choose(app, symbol));
            app.stroke(onSlate(app, figure));
            QVERIFY(app.tap("Keep"));
        }
        QVERIFY(choose(app, Symbol::V));
        QVERIFY(app.tap("Original"));
        QTRY_VERIFY(app.find("Too like this one!"));
        QCOMPARE(bookOf(app)->rival(), int(Symbol::Z));
        QCOMPARE(readBy(bookOf(app)->symbols(), Triangle), Symbol::V);
    }

    void damagedAndOversizedFiguresAreNotLost()
    {
        const QTemporaryDir folder;
        const QJsonObject damaged{{"taught", true},
                                  {"examples", QJsonArray{"x", QJsonArray{7}, QJsonArray()}}};
        Alphabet::Examples huge(5, resampled(posed(Triangle, {1e6F, 1e6F}), 3000));
        huge.front() = {{-3e38F, 0}, {3e38F, 0}};
        const QJsonObject profile{{"version", 2},
                                  {"spell-v", damaged},
                                  {"spell-c", QJsonObject{{"examples", fields::write(huge)}}}};
        writeFile(folder.filePath("profile.json"),
                  QJsonDocument(profile).toJson(QJsonDocument::Compact));
        {
            TestApp app("spells", {360, 640}, folder.path());
            SymbolSet *symbols = bookOf(app)->symbols();
            QCOMPARE(readBy(symbols, outlineOf(Symbol::V)), Symbol::V);
            QCOMPARE(readBy(symbols, Triangle), Symbol::C);
            QVERIFY(symbols->pictures()[int(Symbol::C)].size() < 1000);
            QVERIFY(app.tap("Spellbook"));
            QTRY_VERIFY(app.find("damaged"));
            QVERIFY(choose(app, Symbol::V));
            QVERIFY(app.find("This one was damaged. Draw it again."));
            QVERIFY(app.tap("Back"));
            QVERIFY(choose(app, Symbol::Z));
            app.stroke(onSlate(app, Bow));
            QVERIFY(app.tap("Keep"));
        }
        const QJsonObject saved =
            QJsonDocument::fromJson(readFile(folder.filePath("profile.json"))).object();
        QVERIFY(saved.contains("spell-z"));
        QCOMPARE(saved["spell-v"], profile["spell-v"]);
        QVERIFY(saved["spell-c"] == profile["spell-c"]);
    }

    void nothingScrolls_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(320, 568), {568, 320}, {390, 844}, {844, 390}})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void nothingScrolls()
    {
        QFETCH(const QSize, size);
        TestApp app("spells", size);
        QVERIFY(app.tap("Spellbook"));
        QTRY_VERIFY(app.find("Symbol 1") && !app.find("indicator"));
        QVERIFY(choose(app, Symbol::C));
        QTRY_VERIFY(!app.find("indicator"));
        QVERIFY(app.find("slate")->height() >= 200);
    }
};

QTEST_MAIN(TestSpellbook)
#include "ui/tst_spellbook.moc"
