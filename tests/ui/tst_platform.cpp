#include "app/catalogue.h"
#include "games/jump/jumpgame.h"
#include "games/snake/snakegame.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QSignalSpy>

class TestPlatform : public QObject
{
    Q_OBJECT

    /// Everything that takes the focus or is a button has a name, is large enough, and lies in the
    /// safe area; and no text is wider than the room it was given.
    static void checkScreen(const TestApp &app, const QMargins &insets, qreal leastSize)
    {
        QTest::qWait(220);
        const QRectF safe = QRectF(QPointF(), app.window()->size()).marginsRemoved(insets);
        int count = 0;
        for (QQuickItem *item : app.liveItems()) {
            const QString name = TestApp::accessibleName(item);
            if (item->inherits("QQuickText"))
                QVERIFY2(item->property("contentWidth").toReal() <= item->width() + 1,
                         qPrintable(item->property("text").toString()));
            if (!item->activeFocusOnTab() && !item->property("iconOnly").isValid())
                continue;
            ++count;
            const QRectF box = item->mapRectToScene(QRectF(QPointF(), item->size()));
            QVERIFY(!name.isEmpty());
            QVERIFY2(
                std::min(box.width(), box.height()) >= leastSize,
                qPrintable(QString("%1 is %2 by %3").arg(name).arg(box.width()).arg(box.height())));
            QVERIFY2(safe.contains(box), qPrintable(name));
        }
        QVERIFY(count > 0);
    }

    static bool isAccepted(const TestApp &app, Qt::Key key)
    {
        QKeyEvent press(QEvent::KeyPress, key, {});
        QCoreApplication::sendEvent(app.window(), &press);
        return press.isAccepted();
    }

private slots:
    void everyScreenFits_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QMargins>("insets");
        QTest::addColumn<QString>("language");
        QTest::newRow("smallest") << QSize(320, 568) << QMargins() << "en";
        QTest::newRow("smallest, on its side") << QSize(568, 320) << QMargins() << "zh_CN";
        QTest::newRow("notch") << QSize(360, 740) << QMargins(0, 44, 0, 34) << "zh_TW";
        QTest::newRow("notch, on its side") << QSize(740, 360) << QMargins(44, 0, 48, 20) << "en";
    }

    void everyScreenFits()
    {
        QFETCH(const QSize, size);
        QFETCH(const QMargins, insets);
        QFETCH(const QString, language);
        TestApp app(Options{.language = language}, size);
        app.platform()->setInsets(insets);
        const auto check = [&] { checkScreen(app, insets, 47.9); };
        const auto press = [&](const char *context, const char *text) {
            QQuickItem *button = app.find(QCoreApplication::translate(context, text));
            QVERIFY2(button, text);
            QMetaObject::invokeMethod(button, "click");
            check();
        };
        check();
        press("Home", "Settings");
        press("SettingsPanel", "Game keys");
        app.key(Qt::Key_Back);
        app.key(Qt::Key_Back);
        for (const CatalogueEntry &entry : catalogue()) {
            press("Catalogue", entry.name);
            if (entry.id == u"arena" || entry.id == u"blaster") {
                press(entry.joinable ? "ArenaView" : "ShopPage", entry.joinable ? "Join" : "Shop");
                app.key(Qt::Key_Back);
            }
            press("BeginPanel", "Play");
            press("Hud", "Pause");
            if (app.round()->menu()->varied()) {
                press("PausePanel", "End round");
                press("ConfirmPanel", "Cancel");
                press("PausePanel", "Modes");
            }
            app.key(Qt::Key_Back);
        }
    }

    void backLeavesOnlyFromHome()
    {
        TestApp app("snake");
        QVERIFY(app.tap("Play"));
        QVERIFY(app.platform()->keepScreenOn());
        QVERIFY(isAccepted(app, Qt::Key_Back));
        QCOMPARE(app.round()->state(), Round::Paused);
        QVERIFY(!app.platform()->keepScreenOn());
        QVERIFY(isAccepted(app, Qt::Key_Back));
        QVERIFY(!app.round());
        QVERIFY(!isAccepted(app, Qt::Key_Back));
    }

    void goingBehindAnotherAppPausesSilencesAndSavesAtOnce()
    {
        const QTemporaryDir saves;
        TestApp app("snake", {360, 640}, saves.path());
        QVERIFY(app.tap("Play"));
        emit qGuiApp->applicationStateChanged(Qt::ApplicationInactive);
        QCOMPARE(app.round()->state(), Round::Paused);
        QVERIFY(!app.sound()->audible());
        QVERIFY(QFile::exists(saves.filePath("round-snake.json")));
    }

    void anEdgeSwipeNeverSteers()
    {
        TestApp app("snake");
        app.platform()->setProperty("gestureMargin", 24);
        QVERIFY(app.tap("Play"));
        app.stroke({{355, 300}, {300, 300}, {200, 300}});
        app.key(Qt::Key_Down);
        QTRY_VERIFY(!app.game<SnakeGame>()->waiting());
        QCOMPARE(app.game<SnakeGame>()->head() % snake::Columns, 10);
        QCOMPARE(app.round()->state(), Round::Playing);
    }

    void vibrationObeysItsSetting()
    {
        for (const bool on : {true, false}) {
            TestApp app("snake");
            app.settings()->setVibration(on);
            const QSignalSpy vibrated(app.platform(), &Platform::vibrated);
            app.key(Qt::Key_Return);
            app.key(Qt::Key_Left);
            QTRY_COMPARE(app.round()->state(), Round::Over);
            QCOMPARE(vibrated.count(), int(on));
        }
    }

    void theWindowRemembersItsSizeAndF11TogglesFullScreen()
    {
        const QTemporaryDir saves;
        {
            TestApp app(Options(), {}, saves.path());
            app.resize({700, 500});
            app.window()->close();
        }
        TestApp app(Options(), {}, saves.path());
        QCOMPARE(app.window()->size(), QSize(700, 500));
        app.key(Qt::Key_F11);
        QVERIFY(app.settings()->fullScreen());
        QCOMPARE(app.window()->windowState(), Qt::WindowFullScreen);
        app.key(Qt::Key_F11);
        QVERIFY(!app.settings()->fullScreen());
    }

    void aRemappedKeyIsSavedAndTakesOver()
    {
        const QTemporaryDir saves;
        {
            TestApp app(Options(), {360, 640}, saves.path());
            QVERIFY(app.tap("Settings"));
            QVERIFY(app.tap("Game keys"));
            QVERIFY(app.tap("Action"));
            app.key(Qt::Key_P);
            app.key(Qt::Key_W);
            QCOMPARE(app.find("Action")->property("text"), "W");
            QCOMPARE(app.find("Up")->property("text"), "–");
        }
        TestApp app("jump", {360, 640}, saves.path());
        app.key(Qt::Key_Return);
        QTest::keyPress(app.window(), Qt::Key_Space);
        QVERIFY(!app.soundsPlayed().contains("jump/press"));
        QTest::keyPress(app.window(), Qt::Key_W);
        QTRY_VERIFY(app.game<JumpGame>()->charge() > 0);
    }
};

WINDOW_SUITE(TestPlatform)
#include "ui/tst_platform.moc"
