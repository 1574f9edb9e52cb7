#pragma once

#include "net/match.h"
#include "net/wire.h"

#include <variant>
#include <vector>

/// The messages of a room. docs/multiplayer.md lays them out byte by byte.
namespace net {

using U8 = std::uint8_t;
using U16 = std::uint16_t;

inline constexpr U8 Version = 1;
inline constexpr int LongestName = 16;
inline constexpr int LargestClientMessage = 256;
inline constexpr int LargestServerMessage = 128 * 1024;
inline constexpr int ReconnectSeconds = 10;

// From a client.

/// The first message. Sent again, it changes the name and skin.
struct Hello
{
    U8 version = Version;
    quint64 token = 0; ///< From an earlier Roster, to take the same seat again.
    U8 skin = 0;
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

// From a server.

/// Why a connection ends. The last three never travel: a client finds them out for itself.
enum class Reason : U8 {
    OtherVersion,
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
    Refused,
    Unreachable,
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

        void parts(this auto &self, auto &wire) { wire(self.seat, self.skin, self.name); }
    };

    Phase phase = Phase::Lobby;
    U8 self = 0;
    U8 host = 0;
    quint64 token = 0;
    std::vector<Person> people;

    void parts(this auto &self, auto &wire)
    {
        wire(self.phase, self.self, self.host, self.token, self.people);
    }
};

/// One tick of a match as one player sees it, in the game's own format.
struct MatchUpdate
{
    QByteArray payload;

    void parts(this auto &self, auto &wire) { wire.rest(self.payload); }
};

/// A message's first byte is its index in one of these.
using ClientMessage = std::variant<Hello, MatchInput, Start, KeepAlive>;
using ServerMessage = std::variant<Disconnect, Roster, MatchUpdate, KeepAlive>;

QByteArray encode(const ClientMessage &message);
QByteArray encode(const ServerMessage &message);

/// Nothing unless the message is whole and every value in it is in range. A Hello of another
/// version is returned with nothing but that version.
std::optional<ClientMessage> decodeClientMessage(QByteArrayView bytes, const GameType &game);
std::optional<ServerMessage> decodeServerMessage(QByteArrayView bytes, const GameType &game);

/// One line of printable characters, at most LongestName of them.
QString tidyName(const QString &name);

} // namespace net
