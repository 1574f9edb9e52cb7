#pragma once

#include "games/arena/arenaroster.h"
#include "net/client.h"
#include "net/hostedserver.h"
#include "net/replica.h"

#include <memory>

/// The player's place in a room with friends: hosting or joining it, its lobby, and its match.
class ArenaLink : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaGame has the link")
    Q_PROPERTY(Phase phase READ phase NOTIFY changed FINAL)
    /// Why the last attempt or visit ended, as plain text; empty if nothing went wrong.
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed FINAL)
    /// For others to type, while this app serves the room.
    Q_PROPERTY(QString joinCode READ joinCode NOTIFY changed FINAL)
    /// The player may start a match.
    Q_PROPERTY(bool leads READ leads NOTIFY changed FINAL)
    Q_PROPERTY(bool reconnecting READ reconnecting NOTIFY changed FINAL)
    Q_PROPERTY(int headCount READ headCount NOTIFY changed FINAL)
    /// The first ten people. The host has rank 1.
    Q_PROPERTY(ArenaRoster *people READ people CONSTANT FINAL)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged FINAL)

public:
    enum Phase { Offline, Connecting, Lobby, Playing, Results };
    Q_ENUM(Phase)

    explicit ArenaLink(QObject *parent);

    Phase phase() const;
    QString trouble() const { return m_trouble; }
    QString joinCode() const { return m_server ? m_server->joinCode() : QString(); }
    bool leads() const { return m_roster && m_roster->host == m_roster->self; }
    bool reconnecting() const { return m_client && m_client->reconnecting(); }
    int headCount() const { return m_roster ? int(m_roster->people.size()) : 0; }
    ArenaRoster *people() { return &m_people; }

    Q_INVOKABLE void host();
    /// Returns whether `typed` names a room at all.
    Q_INVOKABLE bool join(const QString &typed);
    Q_INVOKABLE void start();
    Q_INVOKABLE void leave();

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
    void close(const QString &trouble);
    static QString describe(net::Reason reason);

    std::unique_ptr<net::HostedServer> m_server;
    std::unique_ptr<net::Client> m_client;
    std::optional<net::Roster> m_roster;
    net::Replica m_replica;
    ArenaRoster m_people{10, this};
    QString m_name;
    QString m_trouble;
    int m_skin = 0;
};
