#include "games/drift/rules/rules.h"

#include <array>
#include <span>

namespace drift {
namespace {

struct Phase
{
    int attackSteps; ///< From one attack to the next.
    int plates;
    bool lunges;
    int shots;    ///< In each attack...
    float spread; ///< ...this many radians apart; 0 for a full ring.
    Group throws{.count = 0};
};

// clang-format off
constexpr std::array MonolithPhases{
    Phase{520, 6, false, 0, 0, {Thing::Rock, Material::Plain, 2, 90}},
    Phase{430, 8, false, 3, 0.45F, {Thing::Pebble, Material::Explosive, 1, 80}},
    Phase{560, 0, true, 0, 0}};
constexpr std::array DredgerPhases{
    Phase{600, 3, true, 0, 0},
    Phase{600, 3, true, 0, 0, {Thing::Mine, Material::Plain, 2, 90}},
    Phase{580, 4, true, 8, 0, {Thing::Rock, Material::Magnetic, 1, 70}}};
constexpr std::array DevourerPhases{
    Phase{330, 3, false, 9, 0},
    Phase{300, 5, false, 5, 0.3F, {Thing::Mine, Material::Plain, 1, 110}},
    Phase{280, 4, false, 12, 0, {Thing::Pebble, Material::Magnetic, 1, 120}},
    Phase{300, 6, false, 0, 0, {Thing::Comet, Material::Plain, 3}},
    Phase{560, 0, true, 10, 0, {Thing::Rock, Material::Explosive, 1, 90}},
    Phase{280, 6, false, 12, 0, {Thing::Comet, Material::Plain, 1}}};
// clang-format on

/// A boss that has more phases than it knows begins again.
const Phase &phaseOf(const State &state)
{
    const auto all = std::array<std::span<const Phase>, int(Boss::Count)>{
        MonolithPhases, DredgerPhases, DevourerPhases}[int(state.task().boss)];
    return all[state.fight.phase % all.size()];
}

} // namespace

bool bossLunges(const State &state)
{
    return phaseOf(state).lunges;
}

void Rules::beginFight()
{
    State &s = m_state;
    s.fight = {};
    const Thing boss{
        .kind = Thing::Boss, .body = {tuning.field / 2}, .wait = 2 * tuning.arrivalSteps};
    m_born.push_back(boss);
    beginPhase(boss);
}

void Rules::beginPhase(const Thing &boss)
{
    State &s = m_state;
    const Phase &phase = phaseOf(s);
    s.fight.attackIn = phase.attackSteps;
    for (Thing &thing : s.things)
        thing.gone |= thing.kind == Thing::Plate;
    for (int i = 0; i < phase.plates; ++i)
        m_born.push_back({.kind = Thing::Plate,
                          .body = boss.body,
                          .look = Looks * i / phase.plates,
                          .wait = 2 * tuning.arrivalSteps});
    if (s.fight.phase > 0) {
        Random course = s.random.branch(s.wave).branch(-s.fight.phase);
        bring({s.fight.phase % 2 == 1 ? Thing::TripleFire : Thing::Shield}, course);
    }
    m_events.push_back({EventId::Enraged, boss.body.position, s.fight.phase, int(s.task().boss)});
}

void Rules::driveBoss(Thing &boss)
{
    State &s = m_state;
    Fight &fight = s.fight;
    if (fight.phase + 1 < s.task().phases()
        && boss.damage >= (fight.phase + 1) * tuning.phaseHealth) {
        const Edges before = s.edges();
        ++fight.phase;
        meetNewEdges(before);
        boss.wait = 3 * tuning.arrivalSteps;
        beginPhase(boss);
    }
    countDown(fight.stunFor);
    countDown(fight.attackIn);
    // Its aim is fixed from the warning on.
    if (!fight.windsUp() && fight.stunFor == 0)
        fight.facing = turnedTowards(fight.facing, (s.ship.position - boss.body.position).angle(),
                                     3 * StepSeconds);
    if (fight.attackIn == tuning.windUpSteps)
        m_events.push_back({EventId::WoundUp, boss.body.position});
    if (fight.attackIn == 0)
        attack(boss);

    const Vec2 sway = Vec2::fromAngle(float(boss.age % 1800) * (2 * Pi / 1800));
    const Vec2 home = tuning.field / 2
        + (s.task().boss == Boss::Devourer ? Vec2{} : Vec2{210 * sway.y, 140 * sway.x * sway.y});
    const Vec2 homing = bossLunges(s) ? Vec2{} : (home - boss.body.position) * 0.6F;
    boss.body.advance(StepSeconds, homing - boss.body.velocity * 1.1F);
    confine(boss.body, {Boundary::Bounce, Boundary::Bounce}, boss.radius(), 0.4F);
}

void Rules::drivePlate(Thing &plate)
{
    const Thing *boss = m_state.find(Thing::Boss);
    plate.gone |= !boss;
    if (!boss)
        return;
    if (m_state.task().boss == Boss::Dredger) {
        // A tail: each plate trails the one before.
        const Thing *leader = boss;
        for (const Thing &other : std::span(m_state.things.data(), &plate))
            leader = other.kind == Thing::Plate ? &other : leader;
        const Vec2 behind = plate.body.position - leader->body.position
            - Vec2::fromAngle(m_state.fight.facing) * (leader == boss ? 6.0F : 2.0F);
        const float gap = leader->radius() + tuning.tailGap;
        const Vec2 place = leader->body.position + behind.unit() * gap;
        const Vec2 way = place - plate.body.position;
        plate.body.velocity = way.unit() * std::min(way.length() / StepSeconds, tuning.lungeSpeed);
        plate.body.advance(StepSeconds);
        // Or it would strike from the opposite edge, where nobody is looking.
        confine(plate.body, {Boundary::Bounce, Boundary::Bounce}, plate.radius(), 0);
        return;
    }
    const float rate = m_state.fight.phase % 2 == 1 ? -0.9F : 0.7F;
    const float angle = 2 * Pi * float(plate.look % Looks) / Looks
        + rate * float(plate.age % 1'000'000) * StepSeconds;
    const float unfolded = std::min(1.0F, float(plate.age) / tuning.arrivalSteps);
    const Vec2 arm = Vec2::fromAngle(angle) * (tuning.plateOrbit * unfolded);
    plate.body = {boss->body.position + arm, boss->body.velocity + arm.perpendicular() * rate};
}

void Rules::attack(Thing &boss)
{
    State &s = m_state;
    const Phase &phase = phaseOf(s);
    const Vec2 ahead = Vec2::fromAngle(s.fight.facing);
    s.fight.attackIn = phase.attackSteps;
    Random course = s.random.branch(s.wave).branch(Looks + ++s.fight.attacks);
    if (phase.lunges) {
        boss.body.velocity = ahead * tuning.lungeSpeed;
        s.fight.stunFor = tuning.stunSteps;
    }
    for (int i = 0; i < phase.shots; ++i) {
        const float apart = phase.spread > 0 ? phase.spread : 2 * Pi / float(phase.shots);
        const int fromMiddle = i - phase.shots / 2;
        const float angle = s.fight.facing + apart * float(fromMiddle);
        shootAt(boss.body.position + Vec2::fromAngle(angle) * boss.radius(), angle);
    }
    if (phase.throws.kind == Thing::Comet)
        return bring(phase.throws, course);
    for (int i = 0; i < phase.throws.count && std::ssize(s.things) < tuning.crowd; ++i) {
        const Vec2 velocity = ahead * phase.throws.speed + randomVelocity(course, 20, 60);
        m_born.push_back({.kind = phase.throws.kind,
                          .body = {boss.body.position + ahead * boss.radius(), velocity},
                          .look = course.below(Looks),
                          .material = phase.throws.material,
                          .wait = tuning.arrivalSteps / 2});
    }
}

} // namespace drift
