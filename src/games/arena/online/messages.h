#pragma once

#include "games/arena/rules/state.h"
#include "net/protocol.h"

/// What Arena puts in a room's MatchInput and MatchUpdate. docs/multiplayer.md has the bytes.
namespace arena::online {

using net::U16;
using net::U8;

inline constexpr int SeatCount = 50; ///< The most snakes, of people and bots together.
inline constexpr int StepsPerUpdate = 3;
inline constexpr int CountdownSteps = 3 * tuning.stepsPerSecond;
inline constexpr U8 Nobody = 255;

template <typename Number>
Number capped(int number)
{
    return Number(std::min<int>(number, std::numeric_limits<Number>::max()));
}

/// A Snake::killer travels as a seat: Nobody for the wall, and the victim's own for dizziness.
inline U8 packKiller(int killer, int victim)
{
    return killer == Dizziness ? U8(victim) : killer < 0 ? Nobody : U8(killer);
}
inline int unpackKiller(U8 killer, U8 victim)
{
    return killer == victim ? Dizziness : killer == Nobody ? Wall : killer;
}

/// A place in eighths of a unit.
struct PackedPoint
{
    std::int16_t x = 0, y = 0;

    static PackedPoint of(Vec2 point)
    {
        return {std::int16_t(std::lround(8 * point.x)), std::int16_t(std::lround(8 * point.y))};
    }
    Vec2 unpack() const { return Vec2{float(x), float(y)} / 8; }
    void parts(this auto &self, auto &wire) { wire(self.x, self.y); }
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

struct PackedCommand
{
    /// A client that has not seen its snake born cannot know which way it faces.
    enum Flag : U8 { Boost = 1, Straight = 2 };

    U8 heading = 0;
    U8 flags = 0;

    static PackedCommand of(Command command) { return {toByte(command.heading), command.boost}; }
    Command unpack(const Snake &snake) const
    {
        return {(flags & Straight) != 0 ? snake.heading : toAngle(heading), (flags & Boost) != 0};
    }
    void parts(this auto &self, auto &wire) { wire(self.heading, self.flags); }
};

/// One command for each of the client's steps, which it numbers.
struct Steer
{
    U16 first = 0;
    std::vector<PackedCommand> commands;

    void parts(this auto &self, auto &wire) { wire(self.first, self.commands); }
    bool isValid() const;
};

/// A snake in view. One that is not listed has died or gone out of view.
struct VisibleSnake
{
    enum Flag : U8 { Boosting = 1, Shielded = 2, HasMass = 4, HasBody = 8, Dizzy = 128 };
    static constexpr int PowerUnit = 16; ///< The three bits below Dizzy are the snake's Power.

    U8 seat = 0;
    U8 flags = 0;
    U8 heading = 0;
    U16 mass = 0;               ///< If HasMass.
    std::int8_t dx = 0, dy = 0; ///< Unless HasBody: of the head since the last update, in eighths.
    PackedPoint head;           ///< If HasBody.
    std::vector<U8> body;       ///< If HasBody: the angle from each segment to the next.

    Power power() const { return Power(flags % Dizzy / PowerUnit); }
    void parts(this auto &self, auto &wire)
    {
        wire(self.seat, self.flags, self.heading);
        const bool whole = (self.flags & HasBody) != 0;
        wire.when((self.flags & HasMass) != 0, self.mass);
        wire.when(!whole, self.dx);
        wire.when(!whole, self.dy);
        wire.when(whole, self.head);
        wire.when(whole, self.body);
    }
};

struct Update
{
    /// The client's own snake, exactly, to predict from. Once it is out, x and y are where to look.
    struct Own
    {
        static constexpr float PerRadian = 4096;

        U16 played = 0; ///< The number of the client's last step that this takes in.
        float x = 0, y = 0;
        std::int16_t heading = 0;
        U8 powerUpdates = 0; ///< For which its power lasts.
        U8 kills = 0;
        U16 points = 0;

        void parts(this auto &self, auto &wire)
        {
            wire(self.played, self.x, self.y, self.heading, self.powerUpdates, self.kills,
                 self.points);
        }
    };

    struct NewFood
    {
        U16 id = 0;
        PackedPoint position;
        U8 look = 0; ///< Its power, skin and value, as the digits of one number.

        static NewFood of(const Food &food)
        {
            return {U16(food.id), PackedPoint::of(food.position),
                    U8((int(food.power) * tuning.skins + food.skin) * tuning.mostFoodValue
                       + food.value - 1)};
        }
        Food unpack() const
        {
            return {.position = position.unpack(),
                    .value = look % tuning.mostFoodValue + 1,
                    .skin = look / tuning.mostFoodValue % tuning.skins,
                    .power = Power(look / tuning.mostFoodValue / tuning.skins),
                    .id = id};
        }
        void parts(this auto &self, auto &wire) { wire(self.id, self.position, self.look); }
    };

    struct GoneFood
    {
        U16 id = 0;
        U8 eater = Nobody;

        void parts(this auto &self, auto &wire) { wire(self.id, self.eater); }
    };

    struct Death
    {
        U8 victim = 0;
        U8 killer = Nobody;
        U16 bounty = 0;

        void parts(this auto &self, auto &wire) { wire(self.victim, self.killer, self.bounty); }
    };

    struct Bite
    {
        U8 victim = 0;
        U8 biter = 0;
        U16 mass = 0;

        void parts(this auto &self, auto &wire) { wire(self.victim, self.biter, self.mass); }
    };

    /// For the leaders and the map.
    struct Standing
    {
        static constexpr U16 Dead = 0x8000;

        U16 points = 0;           ///< Plus Dead, if it is.
        std::int8_t x = 0, y = 0; ///< If alive: in 126ths of the arena's radius.
        U16 age = 0;              ///< If dead, which ranks it in a ring.

        bool alive() const { return points < Dead; }
        void parts(this auto &self, auto &wire)
        {
            wire(self.points);
            wire.when(self.alive(), self.x);
            wire.when(self.alive(), self.y);
            wire.when(!self.alive(), self.age);
        }
    };

    std::int16_t step = 0; ///< Negative during the countdown.
    Own own;
    std::vector<VisibleSnake> snakes;
    std::vector<NewFood> newFood;
    std::vector<GoneFood> goneFood;
    std::vector<Death> deaths;
    std::vector<Bite> bites;
    std::vector<Standing> standings; ///< One for each snake now and then; otherwise none.

    void parts(this auto &self, auto &wire)
    {
        wire(self.step, self.own, self.snakes, self.newFood, self.goneFood, self.deaths, self.bites,
             self.standings);
    }
    bool isValid() const;
};

/// How a match went, for the podium.
struct Report
{
    struct Line
    {
        U8 seat = 0;
        U8 skin = 0;
        U8 side = 0; ///< With teams.
        U8 bot = 0;
        U8 won = 0;
        U16 points = 0;
        U16 peak = 0; ///< Its greatest length.
        U8 kills = 0;
        U8 deaths = 0;
        U8 victim = 0;      ///< The contender that it got most often,
        U8 victimKills = 0; ///< and how often.
        U8 killer = Nobody; ///< Of its last life.

        void parts(this auto &self, auto &wire)
        {
            wire(self.seat, self.skin, self.side, self.bot, self.won, self.points, self.peak,
                 self.kills, self.deaths, self.victim, self.victimKills, self.killer);
        }
    };

    Format format = Format::FreeForAll;
    std::vector<Line> lines; ///< Of the contenders: the winners, and then the rest, by rank.
    U16 blueScore = 0, redScore = 0;

    void parts(this auto &self, auto &wire)
    {
        wire(self.format, self.lines, self.blueScore, self.redScore);
    }
    bool isValid() const;
};

} // namespace arena::online
