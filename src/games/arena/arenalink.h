#pragma once

#include "games/arena/arenaroster.h"
#include "games/arena/online/replica.h"
#include "net/client.h"
#include "net/hostedserver.h"

#include <memory>

/// The player's place in a room with friends: the connection, the people and the match.
class ArenaLink : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaGame has the link")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed FINAL)
    /// Why the last attempt or visit ended, as plain text; empty if nothing went wrong.
    Q_PROPERTY(QString error READ error NOTIFY changed FINAL)
    /// For others to type, while this app serves the room.
    Q_PROPERTY(QString joinCode READ joinCode NOTIFY changed FINAL)
    Q_PROPERTY(bool reconnecting READ reconnecting NOTIFY changed FINAL)
    Q_PROPERTY(int playerCount READ playerCount NOTIFY changed FINAL)
    /// The first ten people. The host has rank 1.
    Q_PROPERTY(ArenaRoster *people READ people CONSTANT FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged FINAL)

public:
    enum Phase { Offline, Connecting, Lobby, Playing, Results };
    Q_ENUM(Phase)

    explicit ArenaLink(QObject *parent);

    Phase phase() const;
    QString error() const { return m_error; }
    QString joinCode() const { return m_server ? m_server->joinCode() : QString(); }
    /// The player may start a match.
    bool isHost() const { return m_roster && m_roster->host == m_roster->self; }
    bool reconnecting() const { return m_client && m_client->reconnecting(); }
    int playerCount() const { return m_roster ? int(m_roster->people.size()) : 0; }
    ArenaRoster *people() { return &m_people; }

    void host();
    /// Returns whether `typed` names a room at all.
    bool join(const QString &typed);
    void start();
    void leave();

    void setSkin(int skin) { m_skin = skin; }
    bool seated() const { return m_roster.has_value(); }
    int self() const { return m_roster ? m_roster->self : 0; }
    QMap<int, QString> names() const;

    /// It stays in place, through every match and after leaving.
    const arena::State &state() const { return m_replica.state(); }
    const arena::Changes &step(arena::Command command);

signals:
    void changed();
    void nameChanged();
    /// The people, or the player's own seat, are not what they were.
    void seatsChanged();

private:
    void open(const QUrl &url);
    void takeRoster(const net::Roster &roster, bool fresh);
    void close(const QString &error);
    static QString describe(net::Reason reason);

    std::unique_ptr<net::HostedServer> m_server;
    std::unique_ptr<net::Client> m_client;
    std::optional<net::Roster> m_roster;
    arena::online::Replica m_replica;
    ArenaRoster m_people{10, this};
    QString m_name;
    QString m_error;
    int m_skin = 0;
};
