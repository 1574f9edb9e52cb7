#pragma once

#include "core/vec2.h"
#include "games/arena/rules/tuning.h"

#include <cstdint>
#include <vector>

namespace arena {

/// All that a player, near or far, or a bot can tell a snake.
struct Command
{
    float heading = 0;
    bool boost = false;

    void fields(this auto &self, auto field)
    {
        field("heading", self.heading);
        field("boost", self.boost);
    }
};

/// Only stages have giants, which chase the player, and guards, which circle their post. Only
/// endless play has a nemesis.
enum class Driver : std::uint8_t {
    Wanderer,
    Forager,
    Hunter,
    Person,
    Giant,
    Guard,
    Nemesis,
    Count
};

/// What a power-up gives for a while. A snake has one at a time.
enum class Power : std::uint8_t {
    None,
    Magnet, ///< Food is drawn in from afar.
    Turbo,  ///< Boosting costs nothing.
    Ghost,  ///< It passes through all but the wall, and all pass through it.
    Fang,   ///< The next body that the head meets is bitten.
    Count,
};

/// How long a power-up's lasts.
int stepsOf(Power power);

/// Of the bot with that index, which is never the `reserved` one.
int botSkin(int index, int reserved);

inline constexpr int NoTeam = -1;
inline constexpr int TeamCount = 2;

/// What kills a snake, if not another. Hazard::Kind n is FirstHazard - n.
inline constexpr int Wall = -1;
inline constexpr int FirstHazard = -2;
inline constexpr int Dizziness = -100; ///< Only in a party's ring.

struct Snake
{
    Driver driver = Driver::Person;
    int skin = 0;
    bool alive = false;
    int age = 0; ///< Steps since it was born or, if it is dead, since it died.
    int mass = 0;
    int peakMass = 0; ///< Over all its lives.
    int kills = 0;
    int deaths = 0;
    int killer = Wall; ///< What it last ran into: the index of a snake, the Wall or a hazard.
    int team = NoTeam; ///< Those of one team pass through each other.
    Power power = Power::None;
    int powerSteps = 0; ///< That are left of it.

    // Only stages and a nemesis change these five.
    bool marked = false; ///< For the player to hunt. No other snake and no hazard can kill it.
    float pace = 1;
    Vec2 post;       ///< Where a giant breaks out of the ground, or what a guard circles.
    int buried = 0;  ///< Steps until it breaks out.
    int reeling = 0; ///< Steps for which a giant backs off.

    // Only a party, which is never saved, changes these five.
    bool contends = true; ///< Or else it is just prey and a hazard.
    bool steered = false; ///< In this life. It earns nothing until then.
    int points = 0;       ///< In a ring, the lives that it has left.
    int bounty = 0;       ///< What its last death was worth to a person.
    int dizzySteps = 0;   ///< For which it has been dizzy.

    Vec2 head;
    float heading = 0;
    Command command; ///< The last one.
    bool boosting = false;
    float spin = 0;     ///< Its recent turning, in radians clockwise.
    int boostSteps = 0; ///< Since it last shed mass.

    /// Evenly spaced points that the head has passed, tail first. They never move: the head adds
    /// one and the tail drops one, so a step costs the same at any length.
    std::vector<Vec2> trail;
    float lead = 0; ///< How far the head has come since the last of them.

    float radius() const;
    int segments() const;
    float speed(bool boost) const { return tuning.speed * pace * (boost ? tuning.boostFactor : 1); }
    float speed() const { return speed(boosting); }
    /// In radians a second.
    float turnRate() const
    {
        return radians(tuning.turnDegreesPerSecond) * tuning.leastRadius / radius();
    }
    /// How far its driver sees, from the head to the nearest edge of the window.
    float sight() const { return tuning.sight + tuning.sightPerRadius * radius(); }
    /// The length it has gained and still has.
    int score() const { return std::max(0, mass - tuning.startMass); }
    bool canBoost() const { return mass > tuning.startMass || power == Power::Turbo; }
    /// It breaks out of the ground, and has a face of its own.
    bool monstrous() const { return driver == Driver::Giant || driver == Driver::Nemesis; }
    /// It does not eat, and does not die as others do.
    bool armoured() const { return driver > Driver::Person; }
    bool sidesWith(const Snake &other) const { return team != NoTeam && team == other.team; }
    bool solid() const { return alive && age >= tuning.shieldSteps; }
    bool dizzy() const { return std::abs(spin) > 2 * Pi * tuning.dizzyTurns; }
    bool tangible() const { return solid() && power != Power::Ghost; }

    /// Until a giant's next lunge, and negative during one.
    int stepsToLunge() const;

    /// The point of the body that lies `distance` behind the head, or the tail's end.
    Vec2 along(float distance) const;

    /// For `steps`, or else for as long as a power-up lasts.
    void gain(Power gained, int steps = 0);

    /// One step of turning, moving and using up its power. It needs nothing but the snake, so a
    /// client can predict with it.
    void advance(Command next);

    /// Moves the head in a straight line, and the body after it.
    void moveHeadTo(Vec2 point);

    void fields(this auto &self, auto field)
    {
        field("driver", self.driver);
        field("skin", self.skin);
        field("alive", self.alive);
        field("age", self.age);
        field("mass", self.mass);
        field("peakMass", self.peakMass);
        field("kills", self.kills);
        field("deaths", self.deaths);
        field("killer", self.killer);
        field("team", self.team);
        field("power", self.power);
        field("powerSteps", self.powerSteps);
        field("marked", self.marked);
        field("pace", self.pace);
        field("post", self.post);
        field("buried", self.buried);
        field("reeling", self.reeling);
        field("head", self.head);
        field("heading", self.heading);
        field("command", self.command);
        field("boosting", self.boosting);
        field("spin", self.spin);
        field("boostSteps", self.boostSteps);
        field("trail", self.trail);
        field("lead", self.lead);
    }
};

} // namespace arena
