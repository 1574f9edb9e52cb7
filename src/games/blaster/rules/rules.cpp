#include "games/blaster/rules/rules.h"

#include "core/ranges.h"
#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/waves.h"

namespace blaster {

Rules::Rules(int level, std::vector<Wave> waves, Upgrades upgrades, bool autoAim,
             std::uint32_t seed)
    : Rules(State{.random = Random(seed),
                  .level = level,
                  .waves = std::move(waves),
                  .upgrades = upgrades,
                  .autoAim = autoAim,
                  .lives = tuning.lives + upgrades.life,
                  .bombs = tuning.bombs + upgrades.bomb})
{ }

Rules::Rules(State state)
    : m_state(std::move(state))
{
    indexUnits();
}

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    if (s.level > 0) {
        runWaves(s);
    } else if (s.step % stepsIn(tuning.waveSeconds) == 0) {
        announceEndless(s);
        s.bombs += s.endlessWave % tuning.wavesPerBomb == 0;
        m_events.push_back({EventId::NewWave, {}, s.endlessWave});
    }
    ++s.step;

    if (s.lives > 0) {
        movePlayer(inputs[0]);
        shoot();
    }
    moveUnits();
    indexUnits();
    moveBullets();
    if (s.lives > 0) {
        if (s.bombs > 0 && inputs[0].pressed(Action::Primary))
            bomb();
        touchPlayer();
        collect();
    }

    std::erase_if(s.units, [](const Unit &unit) { return unit.hitPoints <= 0; });
    s.units.insert(s.units.end(), m_born.begin(), m_born.end());
    m_born.clear();
    s.endedFor += s.lives == 0 || cleared();
    return m_events;
}

Outcome Rules::outcome(int /*seat*/) const
{
    if (m_state.endedFor < stepsIn(m_state.lives > 0 ? tuning.wonSeconds : tuning.lostSeconds))
        return Outcome::Undecided;
    return m_state.lives > 0 ? Outcome::Won : Outcome::Lost;
}

float Rules::playerSpeed() const
{
    return tuning.playerSpeed + tuning.speedPerUpgrade * float(m_state.upgrades.speed);
}

int Rules::earnings() const
{
    return m_state.coins + (won() ? tuning.prize + tuning.prizePerLevel * m_state.level : 0);
}

Vec2 Rules::aimAtNearest() const
{
    const Vec2 from = m_state.player.position;
    Vec2 best;
    float leastCost = 1e9F;
    for (const Unit &unit : m_state.units) {
        const float away = distance(unit.body.position, from);
        // A shot, or a raised shield, is a target only for want of a better one.
        const bool poor = unit.kind == Kind::Shot || blocks(unit, unit.body.position - from);
        const float cost = poor ? tuning.poorTargetFactor * away : away;
        if (unit.warning == 0 && cost < leastCost) {
            leastCost = cost;
            best = unit.body.position + unit.body.velocity * (away / tuning.bulletSpeed) - from;
        }
    }
    return best.unit();
}

bool Rules::cleared() const
{
    return m_state.level > 0 && m_state.units.empty()
        && std::ranges::all_of(m_state.waves, [](const Wave &wave) { return wave.repeats == 0; });
}

void Rules::movePlayer(const Input &input)
{
    State &s = m_state;
    s.player.velocity = input.movement() * playerSpeed();
    s.player.advance(StepSeconds);
    Boundary::around(tuning.field, Boundary::Bounce, 0).apply(s.player, tuning.playerSize / 2);
    s.safeFor = std::max(0, s.safeFor - 1);

    Vec2 aim = input.aim;
    if (aim == Vec2{} && s.autoAim && s.step % tuning.autoAimSteps == 0)
        aim = aimAtNearest();
    if (aim != Vec2{})
        s.aim = aim.unit();
}

void Rules::shoot()
{
    State &s = m_state;
    if (s.fireIn-- > 0)
        return;
    const int rate =
        s.upgrades.rate + std::min(tuning.mostGunGrowth, s.endlessWave / tuning.wavesPerRate);
    const int barrels = 1 + s.upgrades.spread
        + std::min(tuning.mostGunGrowth, s.endlessWave / tuning.wavesPerBarrel);
    s.fireIn = stepsIn(tuning.fireSeconds * maths::pow(tuning.fireFactorPerUpgrade, rate));
    for (int i = 0; i < barrels; ++i) {
        const float side = float(i) - float(barrels - 1) / 2;
        const Vec2 way = Vec2::fromAngle(s.aim.angle()
                                         + radians(tuning.spreadDegrees) * side
                                             * (barrels == 2 ? tuning.pairSpread : 1));
        const Vec2 muzzle = s.player.position + s.aim * tuning.playerSize
            + s.aim.perpendicular() * (tuning.barrelGap * side);
        s.bullets.push_back(
            {{muzzle, way * tuning.bulletSpeed}, tuning.bulletHitPoints * (1 + s.upgrades.pierce)});
    }
    m_events.push_back({EventId::Fired, s.player.position});
}

void Rules::moveUnits()
{
    for (Unit &unit : m_state.units) {
        if (unit.warning > 0) {
            if (--unit.warning == 0)
                m_events.push_back({EventId::Appeared, unit.body.position, 0, int(unit.kind)});
            continue;
        }
        unit.flash -= unit.flash > 0;
        if (std::min(--unit.steerIn, --unit.actIn) <= 0)
            behave(unit, m_state, m_born);
        unit.body.advance(StepSeconds);
        const Traits &traits = traitsOf(unit.kind);
        if (Boundary::around(tuning.field, traits.atEdge).apply(unit.body, traits.size / 2)
            == Boundary::Fate::Removed)
            unit.hitPoints = 0;
    }
}

void Rules::indexUnits()
{
    m_grid.refill(m_state.units.size(), [&](auto insert) {
        for (int i = 0; i < std::ssize(m_state.units); ++i) {
            if (const Unit &unit = m_state.units[i]; unit.warning == 0)
                insert({unit.body.position, traitsOf(unit.kind).size / 2, i});
        }
    });
}

void Rules::moveBullets()
{
    constexpr float Half = tuning.bulletSize / 2;
    // The box covers the whole of this step's flight, so that nothing can be passed through.
    const auto sweep = [&](int index) {
        const Body &body = m_state.bullets[index].body;
        const Vec2 half = body.velocity * (StepSeconds / 2);
        return Grid::Box{body.position + half, {Half + std::abs(half.x), Half + std::abs(half.y)}};
    };
    m_grid.queryEach(int(m_state.bullets.size()), sweep, [&](int index, const Grid::Entry &entry) {
        strike(m_state.bullets[index], m_state.units[entry.id]);
    });
    for (Bullet &bullet : m_state.bullets) {
        bullet.body.advance(StepSeconds);
        if (Boundary::around(tuning.field, Boundary::Remove).apply(bullet.body, Half)
            == Boundary::Fate::Removed)
            bullet.hitPoints = 0;
    }
    std::erase_if(m_state.bullets, [](const Bullet &bullet) { return bullet.hitPoints <= 0; });
}

void Rules::strike(Bullet &bullet, Unit &unit)
{
    if (bullet.hitPoints <= 0 || unit.hitPoints <= 0)
        return;
    if (blocks(unit, bullet.body.velocity)) {
        bullet.hitPoints = 0;
        m_events.push_back({EventId::Blocked, bullet.body.position, 0, int(unit.kind)});
        return;
    }
    bullet.hitPoints -= traitsOf(unit.kind).attack;
    m_events.push_back({EventId::Hit, bullet.body.position, 0, int(unit.kind)});
    harm(unit, tuning.bulletAttack);
}

void Rules::touchPlayer()
{
    State &s = m_state;
    bool touched = false;
    if (s.safeFor == 0) {
        m_grid.query(s.player.position, Vec2{1, 1} * (tuning.playerSize / 2),
                     [&](const Grid::Entry &entry) { touched |= s.units[entry.id].hitPoints > 0; });
    }
    if (!touched)
        return;
    --s.lives;
    s.safeFor = stepsIn(tuning.safeSeconds);
    s.multiplier = 1;
    m_events.push_back({EventId::Hurt, s.player.position});
    m_grid.queryDisc(s.player.position, tuning.shockRadius, [&](const Grid::Entry &entry) {
        harm(s.units[entry.id], tuning.playerAttack);
    });
}

void Rules::bomb()
{
    --m_state.bombs;
    m_events.push_back({EventId::Bombed, m_state.player.position});
    for (Unit &unit : m_state.units)
        harm(unit, tuning.bombAttack);
    m_born.clear();
}

void Rules::harm(Unit &unit, int attack)
{
    if (unit.hitPoints <= 0)
        return;
    State &s = m_state;
    const Traits &traits = traitsOf(unit.kind);
    unit.hitPoints -= attack;
    unit.flash = stepsIn(tuning.flashSeconds);
    if (unit.hitPoints > 0) {
        if (traits.morph && unit.hitPoints <= traits.morph->atHitPoints) {
            const int left = unit.hitPoints;
            unit = makeUnit(traits.morph->into, unit.body.position, unit.body.velocity.unit(),
                            unit.wave);
            unit.hitPoints = left;
            m_events.push_back({EventId::Morphed, unit.body.position, 0, int(unit.kind)});
        }
        return;
    }

    const int points = traits.points * s.multiplier;
    m_events.push_back({traits.boss ? EventId::BossKilled : EventId::Killed, unit.body.position,
                        points, int(unit.kind)});
    s.score = std::min(MostScore, s.score + points);
    s.kills += unit.kind != Kind::Shot;
    split(unit, m_born);
    const int drops =
        traits.boss ? tuning.bossDrops : int(traits.points >= tuning.leastPointsToDrop);
    for (int i = 0; i < drops; ++i) {
        const float speed = s.random.between(
            tuning.leastTossSpeed, traits.boss ? tuning.mostBossTossSpeed : tuning.mostTossSpeed);
        const Vec2 toss = Vec2::fromAngle(s.random.between(-Pi, Pi)) * speed;
        s.pickups.push_back({{unit.body.position, toss},
                             s.random.chance(tuning.coinChance),
                             stepsIn(tuning.pickupSeconds)});
    }
}

void Rules::collect()
{
    State &s = m_state;
    for (Pickup &pickup : s.pickups) {
        const Vec2 to = s.player.position - pickup.body.position;
        const bool drawn = s.endedFor > 0 || to.length() < tuning.magnetRadius;
        pickup.body.velocity = drawn
            ? to.unit() * (s.endedFor > 0 ? tuning.finalMagnetSpeed : tuning.magnetSpeed)
            : pickup.body.velocity * tuning.pickupSpeedKept;
        pickup.body.advance(StepSeconds);
        Boundary::around(tuning.field, Boundary::Bounce).apply(pickup.body, tuning.pickupRadius);
        --pickup.stepsLeft;
        if (to.length() < tuning.playerSize) {
            pickup.stepsLeft = 0;
            s.coins += pickup.coin;
            s.multiplier = std::min(tuning.mostMultiplier, s.multiplier + !pickup.coin);
            m_events.push_back(
                {pickup.coin ? EventId::Coin : EventId::Gem, pickup.body.position, s.multiplier});
        }
    }
    std::erase_if(s.pickups, [](const Pickup &pickup) { return pickup.stepsLeft <= 0; });
}

} // namespace blaster
