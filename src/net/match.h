#pragma once

#include <QByteArray>

#include <functional>
#include <memory>

namespace net {

/// A game's side of a room, from Start to the results. Bots play the seats that nobody has joined.
class Match
{
public:
    virtual ~Match() = default;

    virtual void join(int seat, int skin) = 0;
    virtual void leave(int seat) = 0;
    /// A player keeps their seat while disconnected. A new connection has been told nothing.
    virtual void setConnected(int seat, bool connected) = 0;
    /// `input` has passed GameType::isValidInput.
    virtual void receive(int seat, QByteArrayView input) = 0;
    virtual void tick() = 0;
    /// Called after every tick, for each connected player.
    virtual QByteArray updateFor(int seat) = 0;
    virtual bool finished() const = 0;
};

/// All that servers and clients know of a game. It must outlive them.
struct GameType
{
    int seats = 0;
    int skins = 0;
    int ticksPerSecond = 0;
    std::function<bool(QByteArrayView)> isValidInput;
    std::function<bool(QByteArrayView)> isValidUpdate;
    std::function<std::unique_ptr<Match>()> newMatch;
};

} // namespace net
