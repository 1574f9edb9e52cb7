#include "games/blaster/rules/rules.h"

#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/guards.h"
#include "games/blaster/rules/waves.h"

namespace blaster {

State firstState(int level, Terms terms, std::vector<Wave> waves, Upgrades upgrades, bool autoAim,
                 std::uint32_t seed)
{
    State state{.random = Random(seed),
                .level = level,
                .terms = std::move(terms),
                .waves = std::move(waves),
                .upgrades = upgrades,
                .autoAim = autoAim};
    state.player.position = state.drone = state.terms.start;
    state.lives = state.firstLives();
    state.bombs = state.terms.firing == Firing::Never ? 0 : tuning.bombs + upgrades.bomb;
    return state;
}

Rules::Rules(State state)
    : m_state(std::move(state))
    , m_field(m_state.terms.shapes, secondsIn(m_state.step), m_state.form)
{ }

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    const bool playing = s.endedFor == 0 && !s.hasFailed();
    if (playing && s.level == 0 && s.step % stepsIn(tuning.waveSeconds) == 0) {
        planEndless(s);
        s.bombs += s.terms.firing != Firing::Never && s.endlessWave % tuning.wavesPerBomb == 0;
        m_events.push_back({EventId::NewWave, {}, s.endlessWave});
    }
    if (playing)
        runWaves(s, m_field);
    m_field.moveTo(secondsIn(++s.step));

    if (s.lives > 0)
        movePlayer(inputs[0]);
    moveUnits();
    indexUnits();
    spreadUnits();
    if (playing) {
        watch();
        shoot();
        moveDrone();
    }
    moveBullets();
    if (playing) {
        if (s.bombs > 0 && inputs[0].pressed(Action::Primary))
            bomb();
        addMarkers();
        for (auto marker = s.markers.begin(); marker != s.markers.end();)
            marker = useMarker(*marker) ? marker + 1 : s.markers.erase(marker);
        touchPlayer();
    }
    if (!s.hasFailed())
        collect();

    std::erase_if(s.units, [](const Unit &unit) { return unit.hitPoints <= 0; });
    s.units.insert(s.units.end(), m_born.begin(), m_born.end());
    m_born.clear();
    if (playing)
        judge();
    else
        ++s.endedFor;
    return m_events;
}

Outcome Rules::outcome(int /*seat*/) const
{
    const State &s = m_state;
    const float wonSeconds = s.terms.goal == Goal::Boss ? tuning.bossWonSeconds : tuning.wonSeconds;
    if (s.endedFor < stepsIn(s.hasFailed() ? tuning.lostSeconds : wonSeconds))
        return Outcome::Undecided;
    if (s.level == 0 && s.loss == Loss::Time)
        return Outcome::TimeUp;
    return s.hasFailed() ? Outcome::Lost : Outcome::Won;
}

int Rules::earnings() const
{
    return m_state.coins + (won() ? tuning.prize + tuning.prizePerLevel * m_state.level : 0);
}

Vec2 Rules::driftOfShip() const
{
    const Vec2 at = m_state.player.position;
    Vec2 drift = m_field.drift(at);
    const Unit *boss = m_state.boss();
    if (!boss)
        return drift;
    const Traits &traits = traitsOf(boss->kind);
    const Vec2 to = boss->body.position - at;
    // No ship is left inside a boss when that appears, or when its own shield goes down.
    const bool harmless = boss->warning > 0 || m_state.safeFor > 0;
    const float depth = traits.size / 2 + tuning.shoveRange - to.length();
    if (harmless && depth > 0)
        drift += -Vec2::fromAngle(to.angle()) * (tuning.shoveRate * depth);
    else if (!harmless && traits.pulse && opensIn(*boss) == 0 && to.length() < tuning.pullRange)
        drift += to.unit() * traits.pulse->pull;
    return drift;
}

void Rules::movePlayer(const Input &input)
{
    State &s = m_state;
    const Vec2 course = input.movement();
    s.turn = maths::lerp(s.turn, cross(s.course.unit(), course.unit()) / StepSeconds,
                         tuning.turnSmoothing);
    // Left to dwindle, it would reach the numbers that processors are slow with.
    if (std::abs(s.turn) < 1e-6F)
        s.turn = 0;
    s.course = course;
    s.player.velocity = course * s.playerSpeed() + driftOfShip();
    s.player.advance(StepSeconds);
    m_field.confine(s.player, tuning.playerBerth, 0);
    s.safeFor = std::max(0, s.safeFor - 1);

    Vec2 aim = s.terms.firing == Firing::Never ? course : input.aim;
    if (aim == Vec2{} && s.autoAim && s.terms.firing != Firing::Never
        && s.step % tuning.autoAimSteps == 0)
        aim = aimAtNearest(s.player.position);
    if (aim != Vec2{})
        s.aim = aim.unit();
}

void Rules::moveUnits()
{
    for (Unit &unit : m_state.units) {
        if (unit.warning == 0) {
            moveUnit(unit);
        } else if (--unit.warning == 0) {
            const EventId id = unit.kind == Kind::Strike ? EventId::Struck
                : traitsOf(unit.kind).boss               ? EventId::BossCame
                                                         : EventId::Appeared;
            m_events.push_back({id, unit.body.position, 0, int(unit.kind)});
        } else if (unit.warning == stepsIn(tuning.entranceSeconds) - 1
                   && traitsOf(unit.kind).boss) {
            m_events.push_back({EventId::BossComing, unit.body.position, 0, int(unit.kind)});
        }
    }
}

void Rules::moveUnit(Unit &unit)
{
    State &s = m_state;
    const Traits &traits = traitsOf(unit.kind);
    Vec2 &at = unit.body.position;
    unit.flash -= unit.flash > 0;
    ++unit.age;
    if (std::min(--unit.steerIn, --unit.actIn) <= 0) {
        const bool wasWinding = unit.line != Vec2{};
        behave(unit, s, m_field, m_born);
        if (!wasWinding && unit.line != Vec2{})
            m_events.push_back({EventId::WoundUp, at, 0, int(unit.kind)});
    }
    const bool isPart = isLink(unit.kind) || unit.kind == Kind::Pod;
    if ((isPart && !follow(unit, s))
        || (traits.lifeSeconds > 0 && unit.age > stepsIn(traits.lifeSeconds)))
        unit.hitPoints = 0;
    unit.body.advance(StepSeconds);

    if (traits.atEdge == Boundary::Bounce)
        m_field.confine(unit.body, traits.size / 2, traits.chase && !traits.tail ? 0 : 1);
    else if (traits.atEdge == Boundary::Remove && m_field.room(at) < 0)
        unit.hitPoints = 0;
    if (isPart || traits.boss || traits.immune)
        return;

    if (unit.line == Vec2{})
        at += m_field.drift(at) * StepSeconds;
    if (m_field.swallows(at))
        harm(unit, unit.hitPoints);
    for (const Marker &marker : s.markers) {
        if (marker.type != Marker::Type::Zone || marker.spent == 0)
            continue;
        const Vec2 out = at - marker.place;
        const float depth = marker.radius() + traits.size / 2 - out.length();
        if (depth > 0 && traits.minor)
            unit.hitPoints = 0;
        else if (depth > 0)
            at += out.unit() * std::min(depth, tuning.bulletSpeed * StepSeconds);
    }
    if (unit.kind == Kind::Thief) {
        std::erase_if(s.pickups, [&](const Pickup &pickup) {
            return distance(pickup.body.position, at) < traits.size;
        });
    } else if (unit.kind == Kind::Raider && s.terms.beacon > 0 && s.endedFor == 0
               && distance(at, tuning.field / 2) < tuning.beaconRadius + traits.size / 2) {
        unit.hitPoints = 0;
        ++s.beaconHits;
        m_events.push_back({EventId::BeaconHit, at});
    }
}

void Rules::indexUnits()
{
    m_grid.refill(m_state.units.size(), [&](auto insert) {
        for (int i = 0; i < std::ssize(m_state.units); ++i) {
            if (const Unit &unit = m_state.units[i]; isPresent(unit))
                insert({unit.body.position, traitsOf(unit.kind).size / 2, i});
        }
    });
}

/// Chasers keep clear of each other and of a boss, so that each can be seen.
void Rules::spreadUnits()
{
    std::vector<Unit> &units = m_state.units;
    const int count = int(units.size());
    const int stride = std::max(tuning.elbowSteps, count * count / tuning.elbowPairs);
    for (int i = m_state.step % stride; i < count; i += stride) {
        Unit &unit = units[i];
        const Traits &traits = traitsOf(unit.kind);
        if (!traits.chase || traits.boss || traits.tail || unit.line != Vec2{} || !isPresent(unit))
            continue;
        const Vec2 at = unit.body.position;
        const float room =
            (m_state.terms.firing == Firing::Never ? tuning.herdRoom : tuning.elbowRoom)
            * traits.size;
        m_grid.queryDisc(at, room, [&](const Grid::Entry &entry) {
            const Traits &other = traitsOf(units[entry.id].kind);
            const bool ofBoss = other.boss || units[entry.id].kind == Kind::Coil;
            if (entry.id == i || (!other.chase && !ofBoss))
                return;
            const Vec2 out = at - entry.centre;
            const float depth = room + entry.halfSize - out.length();
            unit.body.position +=
                out.unit() * std::min(depth / 2, ofBoss ? tuning.mostBossElbow : tuning.mostElbow);
        });
    }
}

void Rules::touchPlayer()
{
    State &s = m_state;
    if (s.safeFor > 0)
        return;
    const Vec2 at = s.player.position;
    bool touched = m_field.safety(at) < tuning.playerSize / 2;
    if (touched)
        s.loss = m_field.swallows(at) ? Loss::Well : Loss::Laser;
    m_grid.queryDisc(at, tuning.playerSize / 2, [&](const Grid::Entry &entry) {
        Unit &unit = s.units[entry.id];
        if (s.terms.lenient && isWatchers(unit.kind)) {
            unit.hitPoints = 0;
            m_events.push_back({EventId::Spared, at});
        } else if (unit.hitPoints > 0) {
            touched = true;
            s.loss = Loss::Unit;
            s.killer = unit.kind;
        }
    });
    if (!touched)
        return;
    if (s.terms.endlessLives)
        ++s.respawns;
    else
        --s.lives;
    s.multiplier = (s.multiplier + 1) / 2;
    m_events.push_back({EventId::Hurt, at});
    // The last ship leaves its killer standing, to be seen.
    if (s.lives > 0)
        respawn();
}

void Rules::respawn()
{
    State &s = m_state;
    s.safeFor = stepsIn(tuning.safeSeconds);
    s.rightGuesses = 0;
    Vec2 &at = s.player.position;
    for (int stride = 0; stride < 20 && m_field.floorRoom(at) < tuning.respawnBerth; ++stride) {
        const Vec2 inward = lerp(at, tuning.field / 2, 0.04F);
        if (m_field.room(inward) < tuning.playerBerth
            || m_field.floorRoom(inward) < m_field.floorRoom(at))
            break;
        at = inward;
    }
    m_grid.queryDisc(at, tuning.shockRadius, [&](const Grid::Entry &entry) {
        harm(s.units[entry.id], tuning.shockAttack, 0);
    });
    for (Unit &unit : s.units) {
        if (isMissile(unit.kind))
            unit.hitPoints = 0;
    }
    std::erase_if(m_born, [](const Unit &unit) { return isMissile(unit.kind); });
}

void Rules::collect()
{
    State &s = m_state;
    const float magnet =
        s.upgrades.hull().magnetRadius + tuning.magnetPerUpgrade * float(s.upgrades.magnet);
    const bool fetched = Drone(s.upgrades.drone) == Drone::Collector;
    for (Pickup &pickup : s.pickups) {
        Body &body = pickup.body;
        const Vec2 to = s.player.position - body.position;
        const float away = to.length();
        if (s.endedFor > 0 || away < magnet) {
            body.velocity =
                to.unit() * (s.endedFor > 0 ? tuning.finalMagnetSpeed : tuning.magnetSpeed);
        } else {
            body.velocity = body.velocity * tuning.pickupSpeedKept;
            m_field.confine(body, tuning.pickupRadius, 1);
        }
        body.advance(StepSeconds);
        pickup.stepsLeft -= s.endedFor == 0;
        if (away < tuning.pickupReach
            || (fetched && distance(s.drone, body.position) < tuning.droneReach)) {
            pickup.stepsLeft = 0;
            s.coins += pickup.coin;
            // What flies in after a win is a gift, and counts for no star.
            const bool counts = !pickup.coin && s.endedFor == 0;
            s.gems += counts;
            s.multiplier = std::min(tuning.mostMultiplier, s.multiplier + counts);
            s.bestMultiplier = std::max(s.bestMultiplier, s.multiplier);
            m_events.push_back({pickup.coin ? EventId::Coin : EventId::Gem, body.position,
                                counts ? s.multiplier : 1});
        }
    }
    std::erase_if(s.pickups, [](const Pickup &pickup) { return pickup.stepsLeft <= 0; });
}

bool Rules::goalIsMet() const
{
    const State &s = m_state;
    switch (s.terms.goal) {
    case Goal::Survive:
        return s.stepsLeft() == 0;
    case Goal::Score:
        return s.score >= s.terms.target;
    case Goal::Kills:
        return s.kills >= s.terms.target;
    case Goal::Cores:
        return s.cores >= s.terms.target;
    case Goal::Boss:
        return findEvent(m_events, EventId::BossKilled) != nullptr;
    default:
        return std::ranges::all_of(s.waves, [](const Wave &wave) { return wave.repeats == 0; })
            && std::ranges::all_of(s.units,
                                   [](const Unit &unit) { return traitsOf(unit.kind).minor; });
    }
}

void Rules::judge()
{
    State &s = m_state;
    if (s.terms.beacon > 0 && s.beaconHits >= s.terms.beacon)
        s.loss = Loss::Beacon;
    if (!s.hasFailed() && s.level > 0 && goalIsMet()) {
        s.endedFor = 1;
        for (const Unit &unit : s.units)
            m_events.push_back({EventId::Killed, unit.body.position, 0, int(unit.kind)});
        m_events.push_back({EventId::Won, s.player.position});
        s.units.clear();
        s.markers.clear();
        return;
    }
    if (const int left = s.stepsLeft(); s.terms.seconds > 0 && !s.hasFailed()) {
        if (left == 0)
            s.loss = Loss::Time;
        else if (left % tuning.stepsPerSecond == 0 && left <= stepsIn(tuning.countdownSeconds))
            m_events.push_back({EventId::Ticked, s.player.position, left / tuning.stepsPerSecond});
    }
    s.endedFor = s.hasFailed();
}

} // namespace blaster
