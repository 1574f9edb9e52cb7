#include "app/catalogue.h"
#include "games/snake/snakegame.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QOpenGLContext>
#include <QSignalSpy>

/// What a phone does to a program, with the test in the place of its system.
class TestPhone : public QObject
{
    Q_OBJECT

    static void setGestureInsets(const TestApp &app, const QMargins &dp)
    {
        emit native::reports() -> gestureInsetsChanged(dp * app.window()->devicePixelRatio());
    }

    static void addGames()
    {
        QTest::addColumn<QByteArray>("game");
        for (const QString &id : gameIds()) {
            if (id != u"lab")
                QTest::newRow(qPrintable(id)) << id.toLatin1();
        }
    }

    /// The share of pixels that differ by more than rounding.
    static double difference(const QImage &one, const QImage &other)
    {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 4;
        }
        return double(count) / (one.width() * one.height());
    }

private slots:
#ifdef AS_PHONE
    void itDrawsAsAPhoneDoes()
    {
        const TestApp app("arena");
        std::atomic<bool> seen = false;
        const auto look = [&] {
            seen = QOpenGLContext::currentContext()->isOpenGLES()
                && QThread::currentThread() != thread();
        };
        const auto looking =
            connect(app.window(), &QQuickWindow::beforeRendering, this, look, Qt::DirectConnection);
        QTRY_VERIFY((app.window()->update(), seen.load()));
        disconnect(looking);
        QCOMPARE(app.window()->grabWindow().size(), QSize(945, 1680));
    }
#endif

    void leavingPausesSilencesAndSavesAtOnce_data()
    {
        QTest::addColumn<bool>("byShade");
        QTest::newRow("another app") << false;
        QTest::newRow("the shade, or a split screen") << true;
    }

    void leavingPausesSilencesAndSavesAtOnce()
    {
        QFETCH(const bool, byShade);
        const auto setInFront = [byShade](bool on) {
            if (byShade)
                emit native::reports() -> windowFocusChanged(on);
            else
                emit qGuiApp->applicationStateChanged(on ? Qt::ApplicationActive
                                                         : Qt::ApplicationInactive);
        };
        const QTemporaryDir saves;
        TestApp app("snake", {360, 640}, saves.path());
        QVERIFY(app.tap("Play"));
        setInFront(false);
        QCOMPARE(app.round()->state(), Round::Paused);
        QVERIFY(!app.sound()->audible());
        QVERIFY(QFile::exists(saves.filePath("round-snake.json")));
        setInFront(true);
        QVERIFY(app.sound()->audible());
        QCOMPARE(app.round()->state(), Round::Paused);
    }

    void ourMusicYieldsToThePlayersButEffectsDoNot()
    {
        const TestApp app("snake");
        QTRY_VERIFY(app.sound()->audible());
        const QSignalSpy volumes(app.sound(), &Sound::volumesSet);
        for (const bool held : {false, true}) {
            emit native::reports() -> audioFocusChanged(held);
            QVERIFY(volumes.last()[0].toFloat() > 0);
            QCOMPARE(volumes.last()[1].toFloat() > 0, held);
        }
    }

    void aSwipeSteersUnlessItIsTheSystems_data()
    {
        QTest::addColumn<QMargins>("insets");
        QTest::addColumn<int>("start");
        QTest::addColumn<bool>("steers");
        QTest::newRow("three buttons") << QMargins(0, 24, 0, 48) << 1 << true;
        QTest::newRow("usual, inside") << QMargins(30, 24, 30, 32) << 28 << false;
        QTest::newRow("usual, beyond") << QMargins(30, 24, 30, 32) << 32 << true;
        QTest::newRow("widened") << QMargins(40, 24, 18, 32) << 38 << false;
    }

    void aSwipeSteersUnlessItIsTheSystems()
    {
        QFETCH(const QMargins, insets);
        QFETCH(const int, start);
        QFETCH(const bool, steers);
        TestApp app("snake");
        setGestureInsets(app, insets);
        QVERIFY(app.tap("Play"));
        app.stroke({{start, 520}, {100, 520}, {200, 520}});
        if (!steers)
            app.key(Qt::Key_Down);
        const auto *game = app.game<SnakeGame>();
        QTRY_VERIFY(!game->waiting());
        QCOMPARE(game->facing(), int(steers ? Controls::Right : Controls::Down));
    }

    void aThumbOnAStickMayStartAtTheEdge()
    {
        for (const char *game : {"arena", "blaster", "drift"}) {
            TestApp app(game);
            setGestureInsets(app, {40, 24, 40, 32});
            QVERIFY(app.tap("Play"));
            const auto steersFrom = [&](QPoint start) {
                app.press(0, start);
                app.move(0, start + QPoint(60, 0));
                const bool steers = app.round()->controls()->latest().stick != Vec2();
                app.release(0);
                return steers;
            };
            QVERIFY2(steersFrom({30, 450}), game);
            QVERIFY2(!steersFrom({30, 430}), game);
            QVERIFY2(!steersFrom({100, 615}), game); // Nothing can keep the home gesture out.
        }
    }

    void lightStatusIconsShowOnEveryGround_data() { addGames(); }

    void lightStatusIconsShowOnEveryGround()
    {
        QFETCH(const QByteArray, game);
        TestApp app(game.constData());
        app.platform()->setInsets({0, 32, 0, 0});
        QVERIFY(app.tap("Play"));
        QTest::qWait(400);
        const QImage bar = app.window()->grabWindow().scaled(12, 20, Qt::IgnoreAspectRatio,
                                                             Qt::SmoothTransformation);
        constexpr int LightestGrey = 118; // White stands out from it by 4.5 to 1.
        for (int x = 0; x < bar.width(); ++x)
            QVERIFY(qGray(bar.pixel(x, 0)) <= LightestGrey);
    }

    void theSceneGraphIsRebuiltMidRound_data() { addGames(); }

    void theSceneGraphIsRebuiltMidRound()
    {
        QFETCH(const QByteArray, game);
        TestApp app(game.constData());
        QQuickWindow *window = app.window();
        app.settings()->setReducedMotion(true);
        window->setPersistentGraphics(false);
        window->setPersistentSceneGraph(false);
        QVERIFY(app.tap("Play"));
        app.scoreByBot(1);
        app.round()->pause();

        // Only the game's own picture, which the pause panel would dim.
        QQuickItem *screen = app.find("gameScreen");
        for (QQuickItem *child : screen->childItems().mid(1))
            child->setVisible(false);
        QTest::qWait(300);
        QTRY_VERIFY(!app.find("banner"));
        // Arena's map is drawn only every few steps.
        for (QQuickItem *item : app.liveItems()) {
            if (item->flags().testFlag(QQuickItem::ItemHasContents))
                item->update();
        }
        QImage before;
        QTRY_VERIFY((QTest::qWait(300), std::exchange(before, window->grabWindow()) == before));

        std::atomic<bool> released = false;
        const auto watching = connect(
            window, &QQuickWindow::sceneGraphInvalidated, this, [&] { released = true; },
            Qt::DirectConnection);
        window->hide();
        window->releaseResources();
        window->destroy();
        QTRY_VERIFY(released);
        disconnect(watching);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window));
        app.focus();
        QTRY_VERIFY(difference(before, window->grabWindow()) < 0.0005);

        app.round()->resume();
        const auto hash = app.round()->game()->hash();
        QTRY_VERIFY((app.key(Qt::Key_Space), app.round()->game()->hash() != hash));
    }
};

QTEST_MAIN(TestPhone)
#include "ui/tst_phone.moc"
