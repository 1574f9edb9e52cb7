#include "games/arena/arenalobby.h"

void ArenaLobby::setLink(ArenaLink *link)
{
    m_link = link;
    if (!link)
        return;
    connect(link, &ArenaLink::changed, this, [this] {
        const bool newPhase = std::exchange(m_phase, m_link->phase()) != m_link->phase();
        emit changed();
        if (newPhase)
            syncRound();
    });
}

void ArenaLobby::setRound(Round *round)
{
    m_round = round;
    if (!round)
        return;
    // A round is locked for a moment after its end, and the room may move on meanwhile.
    connect(round, &Round::lockedChanged, this, [this] {
        if (m_phase != ArenaLink::Results)
            syncRound();
    });
}

ArenaLobby::Action ArenaLobby::action() const
{
    if (m_phase == ArenaLink::Asking)
        return Asking;
    if (!seated())
        return m_phase == ArenaLink::Connecting ? Connecting : m_hosting ? Retry : Connect;
    const ArenaParty *party = m_link->party();
    if (!party->leading() && party->ready())
        return WaitForHost;
    return m_phase == ArenaLink::Results ? Rematch : party->leading() ? Start : Ready;
}

void ArenaLobby::open()
{
    m_open = true;
    emit changed();
    if (m_hosting)
        act();
}

void ArenaLobby::acceptInvitation()
{
    if (m_hosting || m_round->invitation().isEmpty())
        return;
    open();
    act(m_round->invitation());
}

void ArenaLobby::act(const QString &address)
{
    if (seated()) {
        m_link->start();
        return;
    }
    if (m_phase == ArenaLink::Asking)
        m_link->leave();
    else if (m_hosting)
        m_link->host();
    else if (m_link->join(address))
        emit addressAccepted(address);
}

void ArenaLobby::close()
{
    m_link->leave();
    m_open = false;
    emit changed();
    emit hideRequested();
}

void ArenaLobby::syncRound()
{
    if (!m_open || m_round->locked())
        return;
    // A round that is still running at the results ends by itself.
    if (m_phase != ArenaLink::Results || !m_round->running())
        m_round->chooseMode();
    if (m_phase == ArenaLink::Playing) {
        emit hideRequested();
        m_round->play();
    } else {
        emit showRequested();
    }
}
