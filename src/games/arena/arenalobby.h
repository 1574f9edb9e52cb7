#pragma once

#include "games/arena/arenalink.h"
#include "round/round.h"

/// The way into a room, by hosting or by joining, and the time between its matches. From open() to
/// close() it keeps the round in step with the room.
class ArenaLobby : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ArenaLink *link MEMBER m_link WRITE setLink NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(Round *round MEMBER m_round WRITE setRound NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(bool hosting MEMBER m_hosting NOTIFY changed FINAL)
    Q_PROPERTY(bool isOpen MEMBER m_open NOTIFY changed FINAL)
    Q_PROPERTY(bool seated READ seated NOTIFY changed FINAL)
    Q_PROPERTY(bool needsAddress READ needsAddress NOTIFY changed FINAL)
    Q_PROPERTY(Action action READ action NOTIFY changed FINAL)
    Q_PROPERTY(bool canAct READ canAct NOTIFY changed FINAL)

public:
    /// What the one button offers.
    enum Action { Connect, Retry, Connecting, Asking, Ready, WaitForHost, Start, Rematch };
    Q_ENUM(Action)

    void setLink(ArenaLink *link);
    void setRound(Round *round);

    bool seated() const { return m_phase >= ArenaLink::Lobby; }
    bool needsAddress() const { return !m_hosting && !seated(); }
    Action action() const;
    bool canAct() const { return action() != Connecting && action() != WaitForHost; }

    Q_INVOKABLE void open();
    /// Opens and joins, if the round has an invitation.
    Q_INVOKABLE void acceptInvitation();
    /// If seated, starts a match or asks for one; otherwise stops asking, hosts, or joins
    /// `address`.
    Q_INVOKABLE void act(const QString &address = {});
    Q_INVOKABLE void close();

signals:
    void changed();
    /// It names a room, and is worth remembering.
    void addressAccepted(const QString &address);
    void showRequested();
    void hideRequested();

private:
    void syncRound();

    ArenaLink *m_link = nullptr;
    Round *m_round = nullptr;
    ArenaLink::Phase m_phase = ArenaLink::Offline;
    bool m_hosting = false;
    bool m_open = false;
};
