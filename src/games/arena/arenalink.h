#pragma once

#include "games/arena/arenaparty.h"
#include "games/arena/online/replica.h"
#include "net/client.h"
#include "net/discovery.h"
#include "net/hostedserver.h"
#include "services/native.h"

#include <memory>

/// The player's place in a room with friends: the connection, the people and the match.
class ArenaLink : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaGame has the link")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed FINAL)
    /// Why the last attempt or visit ended, or the room is a new one; empty if nothing went wrong.
    Q_PROPERTY(QString error READ error NOTIFY changed FINAL)
    /// For others to type, while this app serves the room.
    Q_PROPERTY(QString joinCode READ joinCode NOTIFY changed FINAL)
    Q_PROPERTY(bool reconnecting READ reconnecting NOTIFY changed FINAL)
    /// While asking: how long the room's match has left, as m:ss; empty if none is on.
    Q_PROPERTY(QString timeLeft READ timeLeft NOTIFY changed FINAL)
    /// The seconds until the snakes set off.
    Q_PROPERTY(int countdown READ countdown NOTIFY changed FINAL)
    Q_PROPERTY(ArenaParty *party READ party CONSTANT FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged FINAL)

public:
    enum Phase { Offline, Connecting, Asking, Lobby, Playing, Results };
    Q_ENUM(Phase)

    explicit ArenaLink(QObject *parent);

    Phase phase() const;
    QString error() const { return m_error; }
    QString joinCode() const { return m_hosting ? m_hosting->server.joinCode() : QString(); }
    bool reconnecting() const { return m_client && m_client->reconnecting(); }
    QString timeLeft() const;
    int countdown() const { return phase() == Playing ? m_replica.countdown() : 0; }
    ArenaParty *party() { return &m_party; }

    void host();
    /// Returns whether `typed` names a room at all.
    bool join(const QString &typed);
    /// To be let into a room nearby.
    Q_INVOKABLE void ask(const QUrl &url);
    /// A guest can only say that they are ready.
    void start();
    void leave();
    Q_INVOKABLE void clearError();

    /// Takes the next that nobody in the room wears.
    Q_INVOKABLE void changeSkin();
    void setSkin(int skin) { m_skin = skin; }
    bool seated() const { return m_roster.has_value(); }
    int self() const { return m_roster ? m_roster->self : 0; }
    /// Of those in the match, whoever has left since it ended.
    const QMap<int, QString> &names() const { return m_names; }

    /// It stays in place, through every match and after leaving.
    const arena::State &state() const { return m_replica.state(); }
    const arena::Changes &step(arena::Command command);

signals:
    void changed();
    void nameChanged();
    /// The people, or the player's own seat, are not what they were.
    void seatsChanged();

private:
    struct Hosting
    {
        explicit Hosting(const net::GameType &game)
            : server(game)
        { }

        net::HostedServer server;
        net::Beacon beacon;
        native::BroadcastLock lock;
    };

    void open(const QUrl &url);
    void takeRoster(const net::Roster &roster, bool fresh);
    void advertise();
    void close(const QString &error);
    static QString describe(net::Reason reason);

    std::unique_ptr<Hosting> m_hosting;
    std::unique_ptr<net::Client> m_client;
    std::optional<net::Roster> m_roster;
    arena::online::Replica m_replica;
    ArenaParty m_party{this};
    QMap<int, QString> m_names;
    QString m_name;
    QString m_error;
    int m_skin = 0;
};
