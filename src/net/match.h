#pragma once

#include <QByteArray>

#include <functional>
#include <memory>
#include <vector>

namespace net {

using U8 = std::uint8_t;
using U16 = std::uint16_t;

/// What the host has picked: a value for each of GameType::options.
using Options = std::vector<U8>;

inline constexpr int SideCount = 2;

/// A person as they enter a match.
struct Entrant
{
    int skin = 0;
    int side = 0;      ///< For a match with teams.
    quint64 token = 0; ///< The same if they leave and return.
};

/// How one person did in a match.
struct Result
{
    U8 place = 0; ///< From 1, bots included; 0 for one who did not play.
    U8 won = 0;   ///< 1 if it counts towards their tally.
    U16 score = 0;

    void parts(this auto &self, auto &wire) { wire(self.place, self.won, self.score); }
};

/// A game's side of a room, from Start to the results.
class Match
{
public:
    virtual ~Match() = default;

    /// For a latecomer, who is given the lowest seat that no person has.
    virtual void join(int seat, Entrant entrant) = 0;
    virtual void leave(int seat) = 0;
    /// A player keeps their seat while disconnected. A new connection has been told nothing.
    virtual void setConnected(int seat, bool connected) = 0;
    /// `input` has passed GameType::isValidInput.
    virtual void receive(int seat, QByteArrayView input) = 0;
    virtual void tick() = 0;
    /// What a client must know before its first update. It is sent with every roster.
    virtual QByteArray setup() const = 0;
    /// Called after every tick, for each connected player.
    virtual QByteArray updateFor(int seat) = 0;
    /// At most.
    virtual int secondsLeft() const = 0;
    virtual bool finished() const = 0;
    virtual Result resultOf(int seat) const = 0;
    /// How it went, once it has finished. It is sent with every roster until the next.
    virtual QByteArray report() const = 0;
};

/// All that servers and clients know of a game. It must outlive them.
struct GameType
{
    struct Option
    {
        int values = 0;
        int preset = 0;
    };

    int seats = 0;
    int skins = 0;
    int ticksPerSecond = 0;
    std::vector<Option> options;
    std::function<bool(QByteArrayView)> isValidInput;
    std::function<bool(QByteArrayView)> isValidSetup;
    std::function<bool(QByteArrayView)> isValidUpdate;
    std::function<bool(QByteArrayView)> isValidReport;
    /// The people have the first seats. `number` counts the room's matches, from 0.
    std::function<std::unique_ptr<Match>(const Options &, const std::vector<Entrant> &, int number)>
        newMatch;

    Options presets() const
    {
        Options picked;
        for (const Option &option : options)
            picked.push_back(U8(option.preset));
        return picked;
    }
};

} // namespace net
