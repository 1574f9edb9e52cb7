#pragma once

#include "net/protocol.h"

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
    /// Each is {seat, name, tint, host, own, team, teamTint, wins, score, won}. After a match they
    /// are in the order of the podium.
    Q_PROPERTY(QVariantList people READ people NOTIFY changed FINAL)
    /// Those who played the last match, likewise, and with those who have left since.
    Q_PROPERTY(QVariantList podium MEMBER m_podium NOTIFY changed FINAL)
    /// Who won it.
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed FINAL)
    Q_PROPERTY(bool won MEMBER m_won NOTIFY changed FINAL)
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
    void judge();

    net::Roster m_roster;
    QVariantList m_podium;
    QString m_verdict;
    bool m_won = false;
};
