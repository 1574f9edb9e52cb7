#include "games/arena/arenagame.h"
#include "games/arena/wardrobe.h"
#include "net/address.h"
#include "net/discovery.h"
#include "net/server.h"
#include "support/suite.h"
#include "support/testapp.h"
#include "support/testarena.h"

#include <QNetworkDatagram>
#include <QWebSocket>
#include <QWebSocketServer>

class TestOnline : public QObject
{
    Q_OBJECT

    TestArena m_arena;

    static void type(const TestApp &app, const QString &text)
    {
        for (const QChar character : text)
            QTest::keyClick(app.window(), character.toLatin1());
    }

    /// As an on-screen keyboard holds a word until a space or a suggestion ends it.
    static void compose(const QString &word)
    {
        QInputMethodEvent event(word, {});
        QCoreApplication::sendEvent(QGuiApplication::focusObject(), &event);
    }

    /// A weighty button ignores a tap that comes too soon, and too near the last.
    static void confirm(TestApp &app, const QString &name)
    {
        QTRY_VERIFY(app.find(name));
        app.find(name)->forceActiveFocus();
        app.key(Qt::Key_Return);
    }

    static QUrl urlOf(const TestApp &app)
    {
        return net::parseAddress(app.find("joinCode")->property("text").toString()).value();
    }

    static QRectF boxOf(const QQuickItem *item)
    {
        return item->mapRectToScene(item->boundingRect());
    }

private slots:
    void oneTapAsksToJoinARoomNearby()
    {
        // Other rooms may be open on this machine.
        const QString name = QString::number(QCoreApplication::applicationPid());
        ArenaLink host(nullptr);
        host.setProperty("name", name);
        host.host();
        TestApp app("arena");
        app.settings()->setPlayerName("Bo");
        QVERIFY(app.tap("Join"));
        QVERIFY(app.tap(name));
        QTRY_COMPARE(host.party()->asker(), "Bo");
        QTRY_VERIFY(app.find("The host has been asked to let you in."));
        QVERIFY(app.tap("Stop asking"));
        QTRY_VERIFY(host.party()->asker().isEmpty());

        QVERIFY(app.tap(name));
        QTRY_COMPARE(host.party()->asker(), "Bo");
        host.party()->answer(true);
        QTRY_VERIFY(app.find("Eat for points. Cut off a friend for more, and most for the crown."));
        const auto tint = [&] { return host.party()->people().at(1).toMap().value("tint"); };
        const QVariant worn = tint();
        QVERIFY(app.tap("Change skin"));
        QTRY_VERIFY(tint() != worn);
        QVERIFY(app.tap("I'm ready"));
        QTRY_VERIFY(app.find("Bo is ready"));
        host.party()->remove(1);
        QTRY_VERIFY(app.find("The host has removed you from the room."));
    }

    void queriesAreSentOnlyWhileJoinIsOpen()
    {
        // From an address of its own, to tell them from those of other suites.
        const QHostAddress own("127.0.0.7");
        QUdpSocket ear;
        QVERIFY(
            ear.bind(QHostAddress("127.255.255.255"), net::FirstPort, QUdpSocket::ShareAddress));
        const auto queries = [&] {
            int count = 0;
            while (ear.hasPendingDatagrams())
                count += ear.receiveDatagram().senderAddress() == own;
            return count;
        };
        qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.7");
        const auto restore = qScopeGuard([] { qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.1"); });
        TestApp app("arena");
        QCOMPARE(queries(), 0);
        QVERIFY(app.tap("Join"));
        QVERIFY(queries() > 0);
        QVERIFY(app.tap("Back"));
        queries();
        QTest::qWait(1200);
        QCOMPARE(queries(), 0);
    }

    void theHostPicksTheMatchRemovesAndIsAskedBeforeLeaving()
    {
        TestApp app("arena");
        QVERIFY(app.tap("Host"));
        QTRY_VERIFY(app.find("Start"));
        ArenaLink guest(nullptr);
        guest.setProperty("name", "Bo");
        guest.ask(urlOf(app));
        QVERIFY(app.tap("terms"));
        QTRY_VERIFY(app.find("Mode"));
        app.find("Mode")->forceActiveFocus();
        app.key(Qt::Key_Right);
        QTRY_COMPARE(guest.party()->mode(), "Two teams");
        QCOMPARE(guest.party()->people().at(1).toMap().value("tint"),
                 arena::Wardrobe::colourOf(arena::Wardrobe::teamSkin(1)));
        ArenaLink asker(nullptr);
        QUrl door = net::parseAddress(app.game<ArenaGame>()->link()->joinCode()).value();
        door.setPath("/ASK");
        asker.ask(door);
        QTRY_VERIFY(app.find("Let in"));
        QVERIFY(app.tap("Done"));
        QVERIFY(app.tap("Manage Bo"));
        QTRY_VERIFY(app.find("Switch team") && app.find("Let in"));
        QVERIFY(app.tap("Decline"));
        QTRY_VERIFY(!app.find("Let in"));
        QVERIFY(app.tap("Cancel"));

        QVERIFY(app.tap("Back"));
        QVERIFY(app.tap("Cancel"));
        QVERIFY(app.tap("Manage Bo"));
        QVERIFY(guest.seated());
        confirm(app, "Remove");
        QTRY_COMPARE(guest.error(), "The host has removed you from the room.");

        // The code no longer lets them in, but the host can, without leaving the match.
        QTRY_VERIFY(app.find("Start"));
        const QUrl url = urlOf(app);
        QVERIFY(app.tap("Start"));
        QTRY_COMPARE(app.round()->state(), Round::Playing);
        const QQuickItem *focus = app.window()->activeFocusItem();
        guest.ask(url);
        QTRY_VERIFY(!guest.timeLeft().isEmpty());
        QTRY_VERIFY(app.find("knock"));
        for (const char *figure : {"goalBar", "leaders"})
            QVERIFY(!boxOf(app.find("knock")).intersects(boxOf(app.find(figure))));
        QVERIFY(app.tap("Let in"));
        QTRY_COMPARE(guest.phase(), ArenaLink::Playing);
        QCOMPARE(app.round()->state(), Round::Playing);
        QCOMPARE(app.window()->activeFocusItem(), focus);
    }

    void theHostsNameIsSentAsItIsTyped()
    {
        TestApp app("arena");
        QVERIFY(app.tap("Host"));
        QTRY_VERIFY(app.find("Start"));
        net::Client guest(m_arena, urlOf(app), {});
        QString host;
        connect(&guest, &net::Client::rosterReceived,
                [&](const net::Roster &roster) { host = roster.people.front().name; });
        QVERIFY(app.tap("Your name"));
        type(app, "Al ");
        QTRY_COMPARE(host, "Al");
        compose("Li");
        QTRY_COMPARE(host, "Al Li");
        QTRY_VERIFY(app.find("Al Li") && !app.find("Player 1"));
    }

    void connectTakesTheWordStillBeingComposed()
    {
        net::Server server(m_arena);
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        TestApp app("arena");
        QVERIFY(app.tap("Join"));
        QInputMethodQueryEvent query(Qt::ImHints);
        QCoreApplication::sendEvent(QGuiApplication::focusObject(), &query);
        QVERIFY(query.value(Qt::ImHints).toInt() & Qt::ImhUrlCharactersOnly);
        type(app, QString("127.0.0.1:%1/").arg(server.port()));
        compose("den");
        QVERIFY(app.tap("Connect"));
        QTRY_VERIFY(app.find("Start"));
        QVERIFY(app.settings()->joinAddress().endsWith("/den"));
    }

    void hostShowsACodeAndTheMatchDoesNotPause()
    {
        TestApp app("arena");
        QVERIFY(app.tap("Host"));
        QTRY_VERIFY(app.find("Start"));
        net::Client guest(m_arena, urlOf(app), {.name = "<b>Bo</b>"});
        std::optional<net::Reason> reason;
        connect(&guest, &net::Client::failed, [&](net::Reason why) { reason = why; });
        QTRY_VERIFY(app.find("<b>Bo</b>"));
        QCOMPARE(app.find("<b>Bo</b>")->property("textFormat").toInt(), int(Qt::PlainText));

        QVERIFY(app.tap("Start"));
        QTRY_COMPARE(app.round()->state(), Round::Playing);
        const ArenaStage *stage = app.game<ArenaGame>()->stage();
        QTRY_VERIFY(stage->alive());
        QVERIFY(app.find("matchCountdown") && stage->state().step == 0);
        app.stroke({{100, 400}, {100, 460}, {100, 461}});
        app.resize({568, 320});
        QCOMPARE(app.round()->state(), Round::Playing);
        app.resize({360, 640});
        app.blur();
        QTRY_VERIFY(app.find("Online play cannot pause. The match goes on."));
        const int step = stage->state().step;
        QTRY_VERIFY_WITH_TIMEOUT(stage->state().step > step + 20, 10'000);
        app.focus();
        QVERIFY(app.tap("Home"));
        QVERIFY(app.tap("Cancel"));
        QVERIFY(app.round() && !reason);
        QVERIFY(app.tap("Home"));
        confirm(app, "Close it");
        QTRY_VERIFY(reason == net::Reason::HostLeft);
    }

    void joinExplainsMistakesRemembersAndOutlivesTheHost()
    {
        auto server = std::make_unique<net::Server>(m_arena);
        QVERIFY(server->listen(QHostAddress::LocalHost, 0));
        const QString address = QString("127.0.0.1:%1 den").arg(server->port());
        TestApp app("arena");
        const QString soloMode = app.round()->menu()->mode().id;
        QVERIFY(app.tap("Join"));
        type(app, "nope");
        app.key(Qt::Key_Return);
        QTRY_VERIFY(
            app.find("That is not a join code or an address. Check it against the host's screen."));
        QTest::keyClick(app.window(), Qt::Key_A, Qt::ControlModifier);
        type(app, address);
        QVERIFY(app.game<ArenaGame>()->link()->error().isEmpty());
        QVERIFY(app.tap("Connect"));
        QVERIFY(app.tap("Start"));
        QTRY_COMPARE(app.round()->state(), Round::Playing);
        QCOMPARE(app.settings()->joinAddress(), address);

        server.reset();
        QTRY_VERIFY(app.find("The host has left."));
        QVERIFY(app.tap("Back"));
        QVERIFY(app.tap("Play"));
        QCOMPARE(app.round()->menu()->mode().id, soloMode);
    }

    void aRingNamesTheCrashAndKeepsTheNamesOfThoseWhoLeave()
    {
        net::Server server(m_arena);
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        const QString address = QString("ws://127.0.0.1:%1/A").arg(server.port());
        TestApp app(Options{.game = "arena", .join = address});
        QTRY_VERIFY(app.find("Start"));
        ArenaLink *link = app.game<ArenaGame>()->link();
        link->party()->choose(arena::online::Terms::ModeOption,
                              int(arena::online::Terms::Mode::Ring));
        ArenaLink guest(nullptr);
        guest.setProperty("name", "Bo");
        guest.join(address);
        QTRY_VERIFY(app.find("Manage Bo"));
        QVERIFY(app.tap("Start"));
        QTRY_VERIFY(app.find("friendMarker"));
        const QQuickItem *markers = app.find("friendMarker")->parentItem();
        const QList<QQuickItem *> layers = markers->parentItem()->childItems();
        QVERIFY(layers.indexOf(markers) > layers.indexOf(app.find("leaders")->parentItem()));
        QVERIFY(layers.contains(app.find("leaders")->parentItem()));

        m_arena.state->snakes[1].points = 1;
        m_arena.state->snakes[1].head = {0, m_arena.state->radius + 20};
        QTRY_VERIFY(app.find("Bo hit the wall"));
        QVERIFY(boxOf(app.find("banner")).bottom() < 0.35 * app.window()->height());
        m_arena.state->closingStep = m_arena.state->step + 3;
        QTRY_VERIFY(app.find("You win!"));
        guest.leave();
        QTRY_COMPARE(link->party()->people().size(), 1);
        QCOMPARE(app.game<ArenaGame>()->stage()->nameOf(1), "Bo");
    }

    void theJoinFlagLeadsThroughResultsToARematch()
    {
        // A room of the test's own, so that three minutes need not pass.
        QWebSocketServer listener({}, QWebSocketServer::NonSecureMode);
        listener.listen(QHostAddress::LocalHost);
        struct : net::Peer
        {
            void send(const net::ServerMessage &message) override
            {
                socket->sendBinaryMessage(encode(message));
            }
            void drop(net::Reason) override { socket->close(); }

            QWebSocket *socket = nullptr;
        } peer;
        net::Room room(m_arena);
        m_arena.state = nullptr;
        TestApp app(Options{.game = "arena",
                            .join = QString("ws://127.0.0.1:%1/A").arg(listener.serverPort())});
        QTimer ticker;
        connect(&listener, &QWebSocketServer::newConnection, &ticker, [&] {
            peer.socket = listener.nextPendingConnection();
            connect(peer.socket, &QWebSocket::binaryMessageReceived, &ticker,
                    [&](const QByteArray &bytes) {
                        if (room.empty())
                            room.admit(&peer, {});
                        room.handle(&peer, net::decodeClientMessage(bytes, m_arena).value());
                        peer.send(net::KeepAlive());
                    });
        });
        ticker.callOnTimeout([&] {
            // As if the line stalled just before the roster that announces the results.
            if (!m_arena.state || !m_arena.state->finished())
                room.tick();
        });
        ticker.start(50);

        QVERIFY(app.tap("Start"));
        QTRY_COMPARE(app.round()->state(), Round::Playing);
        m_arena.state->step = m_arena.state->lastStep - 30;
        m_arena.state->snakes[0].points = 500;
        QTRY_VERIFY(app.find("results"));
        room.tick();
        QTRY_VERIFY(app.find("You win!") && app.find("Wins: 1"));
        QVERIFY(app.tap("Rematch"));
        QTRY_COMPARE(app.round()->state(), Round::Playing);
        QTRY_VERIFY(app.game<ArenaGame>()->stage()->secondsLeft() > 110);
    }
};

QTEST_MAIN(TestOnline)
#include "ui/tst_online.moc"
