#include "games/arena/arenagame.h"
#include "games/arena/arenalobby.h"
#include "net/server.h"
#include "support/suite.h"
#include "support/testarena.h"
#include "support/testround.h"

namespace {

/// A lobby and its round, with no window.
struct Visitor : TestRound
{
    explicit Visitor(bool hosting = false)
        : TestRound("arena", std::make_unique<ArenaGame>())
    {
        lobby.setLink(link);
        lobby.setRound(&round);
        lobby.setProperty("hosting", hosting);
        QObject::connect(&lobby, &ArenaLobby::showRequested, [this] { shown = true; });
        QObject::connect(&lobby, &ArenaLobby::hideRequested, [this] { shown = false; });
        QObject::connect(&lobby, &ArenaLobby::addressAccepted,
                         [this](const QString &typed) { address = typed; });
        lobby.open();
    }

    ArenaLink *link = static_cast<ArenaGame *>(round.game())->link();
    bool shown = true;
    QString address;
    ArenaLobby lobby;
};

} // namespace

class TestLobby : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("THUMBCADE_HOST_ADDRESS", "127.0.0.1"); }

    void theHostStartsAndTheGuestFollows()
    {
        Visitor host(true), guest;
        QCOMPARE(host.lobby.action(), ArenaLobby::Connecting);
        QVERIFY(!host.lobby.canAct() && !host.lobby.needsAddress());
        QTRY_COMPARE(host.lobby.action(), ArenaLobby::Start);

        guest.lobby.act("nope");
        QCOMPARE(guest.lobby.action(), ArenaLobby::Connect);
        QVERIFY(guest.address.isEmpty());
        guest.lobby.act(host.link->joinCode());
        QCOMPARE(guest.address, host.link->joinCode());
        QTRY_COMPARE(guest.lobby.action(), ArenaLobby::WaitForHost);
        QVERIFY(!guest.lobby.canAct() && !guest.lobby.needsAddress());

        host.lobby.act();
        QTRY_COMPARE(guest.round.state(), Round::Playing);
        QVERIFY(!guest.shown);

        host.lobby.close();
        QVERIFY(!host.shown);
        QCOMPARE(host.lobby.action(), ArenaLobby::Retry);
        QTRY_COMPARE(guest.round.state(), Round::Begin);
        QVERIFY(guest.shown && guest.lobby.needsAddress());
    }

    void aRematchWaitsUntilTheRoundIsUnlocked()
    {
        TestArena game;
        net::Server server(game);
        QVERIFY(server.listen(QHostAddress::LocalHost, 0));
        Visitor player;
        player.lobby.act(QString("127.0.0.1:%1 A").arg(server.port()));
        QTRY_COMPARE(player.lobby.action(), ArenaLobby::Start);
        player.lobby.act();
        QTRY_COMPARE(player.round.state(), Round::Playing);

        game.state->step = arena::tuning.matchSteps - 3;
        QTRY_COMPARE(player.lobby.action(), ArenaLobby::Rematch);
        QVERIFY(player.shown);
        player.frame(player.round.game()->stepLength());
        QCOMPARE(player.round.state(), Round::Over);
        QVERIFY(player.round.locked());
        player.lobby.act();
        QTRY_COMPARE(player.round.state(), Round::Playing);
        QVERIFY(!player.shown);
    }
};

SUITE(TestLobby)
#include "net/tst_lobby.moc"
