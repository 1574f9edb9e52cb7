#include "games/spells/spellsgame.h"
#include "support/suite.h"
#include "support/testapp.h"

/// Nothing in play can pass under the score, the pause button or a game's own figures.
class TestHud : public QObject
{
    Q_OBJECT

    static QRectF boxOf(const QQuickItem *item)
    {
        QRectF box = item->mapRectToScene(QRectF(QPointF(), item->size()));
        for (const QQuickItem *above = item; above; above = above->parentItem()) {
            if (above->clip())
                box &= above->mapRectToScene(QRectF(QPointF(), above->size()));
        }
        return box;
    }

    static void checkClear(const TestApp &app, const QQuickItem *inPlay)
    {
        const QRegularExpression hud("^(Pause|Score|Lives|Bombs|Coins|Progress)");
        int count = 0;
        for (QQuickItem *item : app.liveItems()) {
            const QString name = TestApp::accessibleName(item);
            if (!name.contains(hud))
                continue;
            ++count;
            QVERIFY2(!boxOf(item).intersects(boxOf(inPlay)), qPrintable(name));
        }
        QVERIFY(count >= 3);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QMargins>("insets");
        QTest::newRow("smallest") << QSize(320, 568) << QMargins();
        QTest::newRow("smallest, on its side") << QSize(568, 320) << QMargins();
        QTest::newRow("notch") << QSize(360, 740) << QMargins(0, 44, 0, 34);
        QTest::newRow("notch, on its side") << QSize(844, 390) << QMargins(44, 0, 48, 20);
        QTest::newRow("desktop") << QSize(1200, 720) << QMargins();
    }

    void aShipsFieldIsClear()
    {
        QFETCH_GLOBAL(const QSize, size);
        QFETCH_GLOBAL(const QMargins, insets);
        for (const char *game : {"blaster", "drift"}) {
            TestApp app(game, size);
            app.platform()->setInsets(insets);
            QVERIFY(app.tap("Play"));
            QTest::qWait(50);
            checkClear(app, app.find("field"));
        }
    }

    void theStarsCoverNothing()
    {
        QFETCH_GLOBAL(const QSize, size);
        QFETCH_GLOBAL(const QMargins, insets);
        for (const char *game : {"snake", "jump", "arena", "blaster", "spells", "drift"}) {
            TestApp app(game, size);
            app.platform()->setInsets(insets);
            QVERIFY(app.tap("Play"));
            QTest::qWait(50);
            const QQuickItem *stars = app.find("starTracker");
            QVERIFY(stars);
            for (QQuickItem *item : app.liveItems()) {
                const QString name =
                    item->objectName() == "field" ? "field" : TestApp::accessibleName(item);
                // A stick's area is not drawn.
                if (!name.isEmpty() && !stars->isAncestorOf(item)
                    && !item->inherits("QQuickMultiPointTouchArea"))
                    QVERIFY2(!boxOf(item).intersects(boxOf(stars)),
                             qPrintable(game + (' ' + name)));
            }
        }
    }

    void theCountdownNeverCoversABanner()
    {
        QFETCH_GLOBAL(const QSize, size);
        TestApp app("blaster", size);
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(app.find("banner"));
        app.round()->pause();
        app.round()->resume();
        QCOMPARE(app.round()->countdown(), 3);
        QVERIFY(!app.find("banner"));
    }

    void spellsOffersAndLessonsAreClear()
    {
        QFETCH_GLOBAL(const QSize, size);
        QFETCH_GLOBAL(const QMargins, insets);
        TestApp app("spells", size);
        app.platform()->setInsets(insets);
        QVERIFY(app.tap("Play"));
        SpellsGame *game = app.game<SpellsGame>();
        for (int left = 200; left < spells::tuning.offerMs; left += 200) {
            QVERIFY(!game->restore(
                fields::write(spells::State{.lesson = Symbol::Z, .lightningMs = left})));
            game->present(1);
            checkClear(app, app.find("offer"));
        }

        QQuickItem *lesson = app.find("lesson");
        for (int share = 0; share <= 10; ++share) {
            lesson->setProperty("progress", share / 10.0);
            const QQuickItem *hand = lesson->findChild<QQuickItem *>("hand");
            QVERIFY(!boxOf(hand).intersects(boxOf(app.find("tip"))));
        }
    }
};

QTEST_MAIN(TestHud)
#include "ui/tst_hud.moc"
