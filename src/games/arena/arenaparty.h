#pragma once

#include "games/arena/arenapodium.h"

#include <QMap>
#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

/// The people in a room, their last match and the host's choices, in words for the lobby.
class ArenaParty : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaLink has the party")
    /// Each is {seat, name, tint, dresses, host, own, team, wins, ready, award}. After a match
    /// they are in the order of the podium.
    Q_PROPERTY(QVariantList people READ people NOTIFY changed FINAL)
    /// How many of the guests are ready; empty if there are none.
    Q_PROPERTY(QString readiness READ readiness NOTIFY changed FINAL)
    /// This and the next two are arena::Podium's, for the last match.
    Q_PROPERTY(QVariantList podium READ podium NOTIFY changed FINAL)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed FINAL)
    Q_PROPERTY(QString reason READ reason NOTIFY changed FINAL)
    Q_PROPERTY(bool won READ won NOTIFY changed FINAL)
    /// Each is {name, labels, picked}.
    Q_PROPERTY(QVariantList options READ options NOTIFY changed FINAL)
    Q_PROPERTY(QString mode READ mode NOTIFY changed FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY changed FINAL)
    /// The other options, in a line.
    Q_PROPERTY(QString terms READ terms NOTIFY changed FINAL)
    Q_PROPERTY(bool picksTeams READ picksTeams NOTIFY changed FINAL)
    /// The player is the host, whose calls below the room obeys.
    Q_PROPERTY(bool leading READ leading NOTIFY changed FINAL)
    /// The name of whoever has waited longest to be let in; empty if nobody waits.
    Q_PROPERTY(QString asker READ asker NOTIFY changed FINAL)

public:
    explicit ArenaParty(QObject *parent);

    void show(const net::Roster &roster);
    void clear();

    QVariantList people() const;
    QString readiness() const;
    /// The player has said so.
    bool ready() const { return own().ready != 0; }
    /// After the player's own, of those that nobody wears.
    net::U8 nextSkin() const;
    QVariantList podium() const { return m_podium.steps(); }
    QString verdict() const { return m_podium.verdict(); }
    QString reason() const { return m_podium.reason(); }
    bool won() const { return own().result.won != 0; }
    QVariantList options() const;
    QString mode() const;
    QString goal() const;
    QString terms() const;
    bool picksTeams() const;
    bool leading() const { return !m_roster.people.empty() && m_roster.host == m_roster.self; }
    QString asker() const;
    /// By seat.
    QMap<int, QString> names() const;
    static QString nameOf(const net::Roster::Person &person);

    Q_INVOKABLE void choose(int option, int value);
    Q_INVOKABLE void answer(bool welcome);
    Q_INVOKABLE void switchTeam(int seat);
    Q_INVOKABLE void remove(int seat);

signals:
    void changed();
    /// The asker is another than before.
    void knocked();
    /// For the room.
    void ordered(const net::ClientMessage &message);

private:
    QVariantMap describe(const net::Roster::Person &person) const;
    net::Roster::Person own() const;
    void judge();

    net::Roster m_roster;
    arena::Podium m_podium;
};
