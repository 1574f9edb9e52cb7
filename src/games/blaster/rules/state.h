#pragma once

#include "core/random.h"
#include "games/blaster/rules/kinds.h"

#include <vector>

namespace blaster {

/// The player's side of the numbers; the enemies' are in kinds.cpp.
struct Tuning
{
    int stepsPerSecond = 120;
    Vec2 field{1000, 600};

    float playerSize = 10;
    float playerSpeed = 144; ///< Units a second.
    float speedPerUpgrade = 14;
    int playerAttack = 20;
    int lives = 3;
    float safeSeconds = 2; ///< After a hit.
    float shockRadius =
        90; ///< A hit clears small units this near, so that one mistake costs one life.

    float fireSeconds = 0.23F;
    float fireFactorPerUpgrade = 0.86F;
    float spreadDegrees = 5;
    float bulletSize = 10;
    int bulletHitPoints = 10; ///< And as many more for each upgrade of piercing.
    int bulletAttack = 10;
    float bulletSpeed = 360;

    int bombs = 1;
    int bombAttack = 150;

    float leastWarningSeconds = 0.6F;
    float mostWarningSeconds = 1.2F;
    float pickupSeconds = 7;
    float magnetRadius = 70;
    float coinChance = 0.4F;
    int prize = 10; ///< Coins, for winning a level.
    int prizePerLevel = 5;
    int mostMultiplier = 99;
    float waveSeconds = 9;        ///< In endless play.
    std::size_t mostUnits = 2500; ///< Past this, endless play adds no more.
};
inline constexpr Tuning tuning;

inline constexpr float StepSeconds = 1.0F / tuning.stepsPerSecond;
constexpr int stepsIn(float seconds)
{
    return int(seconds * tuning.stepsPerSecond);
}

/// How many times each upgrade has been bought.
struct Upgrades
{
    int rate = 0;
    int spread = 0;
    int pierce = 0;
    int speed = 0;
    int life = 0;
    int bomb = 0;

    static void fields(auto &self, auto field)
    {
        field("rate", self.rate);
        field("spread", self.spread);
        field("pierce", self.pierce);
        field("speed", self.speed);
        field("life", self.life);
        field("bomb", self.bomb);
    }
};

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

    static void fields(auto &self, auto field)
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
    }
};

struct Bullet
{
    Body body;
    int hitPoints = 0;

    static void fields(auto &self, auto field)
    {
        field("body", self.body);
        field("hitPoints", self.hitPoints);
    }
};

struct Pickup
{
    Body body;
    bool coin = false; ///< Or else a gem, which raises the multiplier.
    int stepsLeft = 0;

    static void fields(auto &self, auto field)
    {
        field("body", self.body);
        field("coin", self.coin);
        field("stepsLeft", self.stepsLeft);
    }
};

/// One line of a level: what comes, when and where. It counts itself down as the level is played.
struct Wave
{
    enum class Formation : std::uint8_t { Scatter, Burst, Ring, Line };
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

    static void fields(auto &self, auto field)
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

struct State
{
    Random random;
    int level = 0; ///< From 1; 0 for endless play.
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

    std::vector<Unit> units;
    std::vector<Bullet> bullets;
    std::vector<Pickup> pickups;

    int score = 0;
    int multiplier = 1;
    int coins = 0;
    int kills = 0;
    int endedFor = 0; ///< Steps since the last life or the last enemy went.

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("random", self.random);
        field("level", self.level);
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
        field("units", self.units);
        field("bullets", self.bullets);
        field("pickups", self.pickups);
        field("score", self.score);
        field("multiplier", self.multiplier);
        field("coins", self.coins);
        field("kills", self.kills);
        field("endedFor", self.endedFor);
    }
};

struct Event
{
    enum Type : std::uint8_t {
        Fired,
        Appeared,
        Hit,
        Blocked,
        Killed,
        Morphed,
        Gem,
        Coin,
        Hurt,
        Bombed,
        NewWave
    };

    Type type;
    Vec2 position;
    Kind kind = Kind::Red;
};

} // namespace blaster
