#pragma once

#include "net/match.h"
#include "net/wire.h"

#include <variant>
#include <vector>

/// The messages of a room. docs/multiplayer.md lays them out byte by byte.
namespace net {

inline constexpr U8 Version = 2;
inline constexpr int LongestName = 16;
inline constexpr int LargestClientMessage = 256;
inline constexpr int LargestServerMessage = 128 * 1024;
inline constexpr int ReconnectSeconds = 10;
inline constexpr int MostAskers = 8; ///< Who wait for the host's answer at once.

// From a client.

/// The first message. Sent again, it changes the name, and between matches the skin.
struct Hello
{
    U8 version = Version;
    quint64 token = 0; ///< From an earlier Roster, to take the same seat again.
    U8 skin = 0;       ///< A wish: the room dresses people differently.
    QString name;

    void parts(this auto &self, auto &wire)
    {
        wire(self.version, self.token, self.skin, self.name);
    }
};

/// What a player does in a match, in the game's own format.
struct MatchInput
{
    QByteArray payload;

    void parts(this auto &self, auto &wire) { wire.rest(self.payload); }
};

struct Start
{
    void parts(auto &) const { }
};

/// Keeps a quiet connection alive. Both sides send it.
struct KeepAlive
{
    void parts(auto &) const { }
};

/// Picks a value for one of the game's options. Like Start and the next three, it is the host's.
struct Choose
{
    U8 option = 0;
    U8 value = 0;

    void parts(this auto &self, auto &wire) { wire(self.option, self.value); }
};

/// To one of the roster's askers.
struct Answer
{
    U8 asker = 0;
    U8 welcome = 0;

    void parts(this auto &self, auto &wire) { wire(self.asker, self.welcome); }
};

/// Puts a person on a side, for the next match.
struct Assign
{
    U8 seat = 0;
    U8 side = 0;

    void parts(this auto &self, auto &wire) { wire(self.seat, self.side); }
};

struct Remove
{
    U8 seat = 0;

    void parts(this auto &self, auto &wire) { wire(self.seat); }
};

/// Tells the room that the sender would like the next match to start.
struct Ready
{
    void parts(auto &) const { }
};

// From a server.

/// Why a connection ends. Those from Refused on never travel: a client finds them out for itself.
enum class Reason : U8 {
    OtherVersion, ///< To a client of version 1, the server is newer; to any later one, older.
    WrongCode,
    Full,
    HostLeft,
    BadMessage,
    TooLarge,
    TooFast,
    TooSlow,
    Silent,
    TooManyTries,
    Replaced,
    Crowded, ///< Too many rooms or players from one address.
    Declined,
    Unanswered,
    Removed,
    Outdated, ///< What a later server will say to a client of this version.
    Refused,
    Unreachable,
    Untrusted,
    NoTls,
    Lost,
};

/// Its layout, and the first reason, are the same in every version.
struct Disconnect
{
    Reason reason = Reason::Lost;

    void parts(this auto &self, auto &wire) { wire(self.reason); }
};

enum class Phase : U8 { Lobby, Playing, Results };

struct Roster
{
    struct Person
    {
        U8 seat = 0;
        U8 skin = 0;
        QString name;
        U8 side = 0;
        U8 wins = 0;
        U8 ready = 0;
        Result result; ///< Of the last match, once it has ended.

        void parts(this auto &self, auto &wire)
        {
            wire(self.seat, self.skin, self.name, self.side, self.wins, self.ready, self.result);
        }
    };

    struct Asker
    {
        U8 id = 0;
        QString name;

        void parts(this auto &self, auto &wire) { wire(self.id, self.name); }
    };

    Phase phase = Phase::Lobby;
    U8 self = 0;
    U8 host = 0;
    quint64 token = 0;
    Options options;
    std::vector<Person> people;
    std::vector<Asker> askers; ///< Only the host is told.
    QByteArray setup;          ///< While playing: Match::setup().
    QByteArray report;         ///< With the results: Match::report().

    void parts(this auto &self, auto &wire)
    {
        wire(self.phase, self.self, self.host, self.token, self.options, self.people, self.askers,
             self.setup, self.report);
    }
};

/// The host is being asked. A Roster or a Disconnect follows.
struct Waiting
{
    quint32 secondsLeft = 0; ///< Of the match that is on, if any. It is sent again as this changes.

    void parts(this auto &self, auto &wire) { wire(self.secondsLeft); }
};

/// One tick of a match as one player sees it, in the game's own format.
struct MatchUpdate
{
    QByteArray payload;

    void parts(this auto &self, auto &wire) { wire.rest(self.payload); }
};

/// A message's first byte is its index in one of these.
using ClientMessage =
    std::variant<Hello, MatchInput, Start, KeepAlive, Choose, Answer, Assign, Remove, Ready>;
using ServerMessage = std::variant<Disconnect, Roster, MatchUpdate, KeepAlive, Waiting>;

QByteArray encode(const ClientMessage &message);
QByteArray encode(const ServerMessage &message);

/// Nothing unless the message is whole and every value in it is in range. A Hello of another
/// version is returned with nothing but that version.
std::optional<ClientMessage> decodeClientMessage(QByteArrayView bytes, const GameType &game);
std::optional<ServerMessage> decodeServerMessage(QByteArrayView bytes, const GameType &game);

/// One line of at most LongestName characters that all show, and that stay within their row.
QString tidyName(const QString &name);

} // namespace net
