#pragma once

#include "games/arena/rules/snake.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <variant>

/// The messages of a room. docs/multiplayer.md lays them out byte by byte.
namespace net {

using U8 = std::uint8_t;
using U16 = std::uint16_t;

inline constexpr U8 Version = 1;
inline constexpr int RoomSize = 50; ///< Snakes; bots drive those that people do not.
inline constexpr int StepsPerUpdate = 3;
inline constexpr int LongestName = 16;
inline constexpr int LargestRequest = 256;
inline constexpr int LargestReport = 128 * 1024;
inline constexpr int ReconnectSeconds = 10;
inline constexpr U8 Nobody = 255;

/// A place in eighths of a unit.
struct Spot
{
    std::int16_t x = 0, y = 0;

    static Spot of(Vec2 point)
    {
        return {std::int16_t(std::lround(8 * point.x)), std::int16_t(std::lround(8 * point.y))};
    }
    Vec2 point() const { return Vec2{float(x), float(y)} / 8; }
    static void parts(auto &self, auto &wire) { wire(self.x, self.y); }
};

/// Angles travel as 256ths of a turn, so no heading can be out of range, or not a number.
inline U8 toByte(float angle)
{
    return U8(std::lround(angle * (128 / Pi)));
}
inline float toAngle(U8 byte)
{
    return float(std::int8_t(byte)) * (Pi / 128);
}

// From a client.

/// The first message. Sent again, it changes the name and skin.
struct Hello
{
    U8 version = Version;
    quint64 token = 0; ///< From an earlier Roster, to take the same seat again.
    U8 skin = 0;
    QString name;

    static void parts(auto &self, auto &wire)
    {
        wire(self.version, self.token, self.skin, self.name);
    }
};

struct Order
{
    U8 heading = 0;
    U8 boost = 0;

    static Order of(arena::Command command) { return {toByte(command.heading), command.boost}; }
    arena::Command command() const { return {toAngle(heading), boost != 0}; }
    static void parts(auto &self, auto &wire) { wire(self.heading, self.boost); }
};

/// One order for each of the client's steps, which it numbers.
struct Steer
{
    U16 first = 0;
    std::vector<Order> orders;

    static void parts(auto &self, auto &wire) { wire(self.first, self.orders); }
};

struct Start
{
    static void parts(auto &, auto &) { }
};

/// Keeps a quiet connection alive. Both sides send it.
struct Pulse
{
    static void parts(auto &, auto &) { }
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
struct Farewell
{
    Reason reason = Reason::Lost;

    static void parts(auto &self, auto &wire) { wire(self.reason); }
};

enum class Phase : U8 { Lobby, Playing, Results };

struct Roster
{
    struct Person
    {
        U8 seat = 0; ///< Also the index of their snake.
        U8 skin = 0;
        QString name;

        static void parts(auto &self, auto &wire) { wire(self.seat, self.skin, self.name); }
    };

    Phase phase = Phase::Lobby;
    U8 self = 0;
    U8 host = 0;
    quint64 token = 0;
    std::vector<Person> people;

    static void parts(auto &self, auto &wire)
    {
        wire(self.phase, self.self, self.host, self.token, self.people);
    }
};

/// A snake in view. One that is not listed has died or gone out of view.
struct Glimpse
{
    enum Flag : U8 { Boosting = 1, Shielded = 2, Weighed = 4, Whole = 8 };

    U8 seat = 0;
    U8 flags = 0;
    U8 heading = 0;
    U16 mass = 0;               ///< If Weighed.
    std::int8_t dx = 0, dy = 0; ///< Unless Whole: of the head since the last update, in eighths.
    Spot head;                  ///< If Whole.
    std::vector<U8> body; ///< If Whole: the way from each segment to the next, from the head back.

    static void parts(auto &self, auto &wire)
    {
        wire(self.seat, self.flags, self.heading);
        const bool whole = (self.flags & Whole) != 0;
        wire.when((self.flags & Weighed) != 0, self.mass);
        wire.when(!whole, self.dx);
        wire.when(!whole, self.dy);
        wire.when(whole, self.head);
        wire.when(whole, self.body);
    }
};

struct Update
{
    /// The client's own snake, exactly, to predict from.
    struct Own
    {
        U16 played = 0; ///< The number of the client's last step that this takes in.
        float x = 0, y = 0, heading = 0;
        U16 peakMass = 0;
        U8 kills = 0;

        static void parts(auto &self, auto &wire)
        {
            wire(self.played, self.x, self.y, self.heading, self.peakMass, self.kills);
        }
    };

    struct Morsel
    {
        U16 id = 0;
        Spot spot;
        U8 look = 0; ///< Eight times the skin, plus the value.

        static void parts(auto &self, auto &wire) { wire(self.id, self.spot, self.look); }
    };

    struct Gone
    {
        U16 id = 0;
        U8 eater = Nobody;

        static void parts(auto &self, auto &wire) { wire(self.id, self.eater); }
    };

    struct Death
    {
        U8 victim = 0;
        U8 killer = Nobody;

        static void parts(auto &self, auto &wire) { wire(self.victim, self.killer); }
    };

    /// For the leaders and the map. The place is in 127ths of the arena's radius.
    struct Standing
    {
        U16 mass = 0;
        std::int8_t x = 0, y = 0;

        static void parts(auto &self, auto &wire) { wire(self.mass, self.x, self.y); }
    };

    U16 step = 0;
    Own own;
    std::vector<Glimpse> snakes;
    std::vector<Morsel> newFood;
    std::vector<Gone> goneFood;
    std::vector<Death> deaths;
    std::vector<Standing> standings; ///< One for each seat once a second; otherwise none.

    static void parts(auto &self, auto &wire)
    {
        wire(self.step, self.own, self.snakes, self.newFood, self.goneFood, self.deaths,
             self.standings);
    }
};

/// A message's first byte is its index in one of these.
using Request = std::variant<Hello, Steer, Start, Pulse>;
using Report = std::variant<Farewell, Roster, Update, Pulse>;

QByteArray encode(const Request &request);
QByteArray encode(const Report &report);

/// Nothing unless the message is whole and every value in it is in range. A Hello of another
/// version is returned with nothing but that version.
std::optional<Request> decodeRequest(QByteArrayView bytes);
std::optional<Report> decodeReport(QByteArrayView bytes);

/// One line of printable characters, at most LongestName of them.
QString tidyName(const QString &name);

} // namespace net
