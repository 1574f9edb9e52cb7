#pragma once

#include "core/random.h"
#include "games/blaster/rules/kinds.h"
#include "games/blaster/rules/terms.h"

#include <vector>

namespace blaster {

struct Unit
{
    Body body;
    Kind kind = Kind::Red;
    int hitPoints = 0;
    int wave = -1;   ///< That it belongs to, in a level.
    int warning = 0; ///< Steps until it appears.
    int steerIn = 0; ///< Steps until it next chases,
    int actIn = 0;   ///< and until it next fires or may dodge.
    int volley = 0;
    int flash = 0; ///< Steps for which it still shows a hit.
    int age = 0;   ///< Steps since it appeared.
    int slot = 0;  ///< Its place among those that came with it.
    Vec2 line;     ///< The way that it will dash or fire; zero unless it is winding up.

    void fields(this auto &self, auto field)
    {
        field("body", self.body);
        field("kind", self.kind);
        field("hitPoints", self.hitPoints);
        field("wave", self.wave);
        field("warning", self.warning);
        field("steerIn", self.steerIn);
        field("actIn", self.actIn);
        field("volley", self.volley);
        field("flash", self.flash);
        field("age", self.age);
        field("slot", self.slot);
        field("line", self.line);
    }
};

struct Bullet
{
    Body body;
    int hitPoints = 0;
    int attack = 10;
    int stepsLeft = stepsIn(3);
    Weapon weapon = Weapon::Own;

    void fields(this auto &self, auto field)
    {
        field("body", self.body);
        field("hitPoints", self.hitPoints);
        field("attack", self.attack);
        field("stepsLeft", self.stepsLeft);
        field("weapon", self.weapon);
    }
};

/// Something on the floor for the ship to fly into.
struct Marker
{
    enum class Type : std::uint8_t { Gate, Zone, Core, Crate, Count };

    Type type = Type::Gate;
    Vec2 place;
    int age = 0;   ///< Steps.
    int spent = 0; ///< Steps since a zone was entered.
    Weapon weapon = Weapon::Own;

    /// From a gate's middle to one of its ends.
    Vec2 arm() const
    {
        return Vec2::fromAngle(place.x + tuning.gateSpin * secondsIn(age)) * tuning.gateHalfLength;
    }
    /// Of a zone, from 1 to 0.
    float shareLeft() const { return 1 - secondsIn(spent) / tuning.zoneSeconds; }
    float radius() const
    {
        return maths::lerp(tuning.leastZoneRadius, tuning.zoneRadius, shareLeft());
    }

    void fields(this auto &self, auto field)
    {
        field("type", self.type);
        field("place", self.place);
        field("age", self.age);
        field("spent", self.spent);
        field("weapon", self.weapon);
    }
};

struct Pickup
{
    Body body;
    bool coin = false; ///< Or else a gem, which raises the multiplier.
    int stepsLeft = 0;

    void fields(this auto &self, auto field)
    {
        field("body", self.body);
        field("coin", self.coin);
        field("stepsLeft", self.stepsLeft);
    }
};

/// One line of a level: what comes, when and where. It counts itself down as the level is played.
struct Wave
{
    enum class Formation : std::uint8_t {
        Scatter,
        Burst,
        Ring,
        Line,
        Corners,
        Sweep,
        Flock,
        Wedge,
        Ranks,
        Shoal,
        Star
    };
    enum class Where : std::uint8_t { Point, Random, Player };

    Kind kind = Kind::Red;
    int count = 1;
    Formation formation = Formation::Scatter;
    Where where = Where::Random;
    Vec2 point;
    int after = -1;  ///< An earlier wave that must be spent and dead before `dueIn` runs.
    int dueIn = 0;   ///< Steps.
    int repeats = 1; ///< Still to come.
    int every = 0;   ///< Steps.

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("count", self.count);
        field("formation", self.formation);
        field("where", self.where);
        field("point", self.point);
        field("after", self.after);
        field("dueIn", self.dueIn);
        field("repeats", self.repeats);
        field("every", self.every);
    }
};

/// What took the last ship, or else ended the round.
enum class Loss : std::uint8_t { Unit, Laser, Well, Time, Beacon, Count };

struct State
{
    Random random;
    int level = 0; ///< From 1; 0 for endless play.
    Terms terms;
    std::vector<Wave> waves;
    int endlessWave = 0;
    int step = 0;

    Upgrades upgrades;
    bool autoAim = false;
    Body player{tuning.field / 2};
    Vec2 aim{1, 0};
    int fireIn = 0;
    int safeFor = 0;
    int lives = tuning.lives;
    int bombs = tuning.bombs;
    Weapon weapon = Weapon::Own;
    int weaponFor = 0; ///< Steps.
    Vec2 drone;

    Vec2 course;    ///< The moving stick,
    float turn = 0; ///< and how fast it has been turning, in radians a second.
    Vec2 guess;     ///< Where the Watcher expects the ship next.
    int rightGuesses = 0;
    std::vector<Vec2> courses; ///< The stick as the Watcher has noted it, the latest last.
    int form = 1;              ///< Of the boss, for the shapes that come and go with it.

    std::vector<Unit> units;
    std::vector<Bullet> bullets;
    std::vector<Pickup> pickups;
    std::vector<Marker> markers;
    int markersMade = 0;
    int dropsMade = 0;

    int score = 0;
    int multiplier = 1;
    int bestMultiplier = 1;
    int coins = 0;
    int gems = 0;
    int kills = 0;
    int bestBlast = 0; ///< The most kills of one gate or mine.
    int cores = 0;
    int beaconHits = 0;
    int bombsUsed = 0;
    int respawns = 0; ///< Where lives are endless.
    Loss loss = Loss::Unit;
    Kind killer = Kind::Red;
    int endedFor = 0; ///< Steps since the round was decided.

    int firstLives() const { return tuning.lives + upgrades.life + upgrades.hull().extraLives; }
    int shipsLost() const { return std::max(0, firstLives() - lives) + respawns; }
    float playerSpeed() const
    {
        return upgrades.hull().speed + tuning.speedPerUpgrade * float(upgrades.speed);
    }
    /// On the clock, if the terms have one.
    int stepsLeft() const
    {
        return std::max(0,
                        (terms.seconds + cores * terms.secondsPerCore) * tuning.stepsPerSecond
                            - (step - endedFor));
    }
    bool hasFailed() const { return lives == 0 || loss >= Loss::Time; }
    /// The first on the field, or null.
    const Unit *boss() const;
    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("random", self.random);
        field("level", self.level);
        field("terms", self.terms);
        field("waves", self.waves);
        field("endlessWave", self.endlessWave);
        field("step", self.step);
        field("upgrades", self.upgrades);
        field("autoAim", self.autoAim);
        field("player", self.player);
        field("aim", self.aim);
        field("fireIn", self.fireIn);
        field("safeFor", self.safeFor);
        field("lives", self.lives);
        field("bombs", self.bombs);
        field("weapon", self.weapon);
        field("weaponFor", self.weaponFor);
        field("drone", self.drone);
        field("course", self.course);
        field("turn", self.turn);
        field("guess", self.guess);
        field("rightGuesses", self.rightGuesses);
        field("courses", self.courses);
        field("form", self.form);
        field("units", self.units);
        field("bullets", self.bullets);
        field("pickups", self.pickups);
        field("markers", self.markers);
        field("markersMade", self.markersMade);
        field("dropsMade", self.dropsMade);
        field("score", self.score);
        field("multiplier", self.multiplier);
        field("bestMultiplier", self.bestMultiplier);
        field("coins", self.coins);
        field("gems", self.gems);
        field("kills", self.kills);
        field("bestBlast", self.bestBlast);
        field("cores", self.cores);
        field("beaconHits", self.beaconHits);
        field("bombsUsed", self.bombsUsed);
        field("respawns", self.respawns);
        field("loss", self.loss);
        field("killer", self.killer);
        field("endedFor", self.endedFor);
    }
};

} // namespace blaster
