#include "games/jump/rules/rules.h"

#include "games/jump/rules/builder.h"

#include <algorithm>

namespace jump {
namespace {

/// Clocks stop here, long after anything that they time is over.
constexpr int LongestMs = 3'600'000;

void tick(int &clockMs)
{
    clockMs = std::min(LongestMs, clockMs + tuning.stepMs);
}

/// A block's clock never stops: in the end it goes round its last period.
void run(Block &block)
{
    block.clockMs += tuning.stepMs - (block.clockMs < LongestMs ? 0 : block.plan.periodMs);
}

} // namespace

Rules::Rules(const Course &course, std::uint32_t seed)
    : m_state{.random = Random(seed),
              .ahead = variedBlocks(course, Random(seed)),
              .length = int(course.blocks.size()),
              .firstWorld = course.world,
              .sinceArrivalMs = LongestMs,
              .phaseMs = LongestMs,
              .spareAt = course.spareAt,
              .timed = course.seconds > 0,
              .timeLeftMs = 1000 * course.seconds,
              .chaseMs = course.chaseMs,
              .guided = course.guided,
              .daily = course.daily}
{
    Random random(seed);
    m_state.blocks.push_back({.halfSize = tuning.firstHalfSize,
                              .design = designFor({}, m_state.worldOf({}, 0), -1, random)});
    addBlock(m_state);
}

Outcome Rules::outcome(int /*seat*/) const
{
    const State &s = m_state;
    if (s.fallen() && s.phaseMs >= tuning.fallMs)
        return Outcome::Lost;
    if (s.phase == Phase::Cheering && s.phaseMs >= tuning.cheerMs)
        return Outcome::Won;
    return s.timed && s.timeLeftMs == 0 && s.grounded() ? Outcome::TimeUp : Outcome::Undecided;
}

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    const Input &input = inputs[0];
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    runClocks();
    runSurge();
    runBlocks();
    const bool holding = input.holds(Action::Primary);
    if (!s.grounded() && holding)
        tick(s.earlyMs);

    for (const Edge &edge : input.edges) {
        if (edge.action == Action::Primary)
            handle(edge);
    }
    // A round restored in mid-charge has no finger on it.
    if (s.phase == Phase::Charging && !holding)
        handle({Action::Primary, Edge::Cancel});

    const bool wasGrounded = s.grounded();
    if (s.phase == Phase::Flying && s.target().plan.missile)
        meetMissile();
    const bool lands = s.phase == Phase::Flying && s.phaseMs >= tuning.flightMs;
    if (lands || (s.phase == Phase::Sliding && s.phaseMs >= tuning.slideMs))
        lands ? land() : endSlide();

    if (s.grounded() && s.leadMs == 0)
        fall(Miss::Caught, s.underfoot());
    else if (s.grounded() && s.underfoot().hasCrumbled())
        fall(Miss::Crumbled, s.underfoot());
    else if (s.fallen() && s.phaseMs >= tuning.fallMs && s.hasNet())
        putBack();
    else if (s.phase == Phase::Standing && s.phaseMs >= tuning.bonusWaitMs && !s.bonusPaid)
        payBonus();

    // A press made before landing, or before being put back, is not lost: its charge begins here.
    if (holding && !wasGrounded && s.grounded()) {
        enter(Phase::Charging);
        post(EventId::ChargeBegan);
    }
    return m_events;
}

void Rules::runClocks()
{
    State &s = m_state;
    tick(s.phaseMs);
    tick(s.sinceArrivalMs);
    if (s.timed)
        s.timeLeftMs = std::max(0, s.timeLeftMs - tuning.stepMs);
    if (s.arrivals > 0 && s.phase != Phase::Cheering)
        tick(s.elapsedMs);
}

void Rules::runSurge()
{
    State &s = m_state;
    if (s.chaseMs == 0 || s.arrivals == 0 || s.fallen() || s.phase == Phase::Cheering)
        return;
    const int before = s.leadSeconds();
    s.leadMs = std::max(0, s.leadMs - tuning.stepMs);
    if (s.leadSeconds() < before && s.leadMs > 0 && s.leadSeconds() <= tuning.surgeWarnings)
        post(EventId::SurgeNeared, s.leadSeconds());
}

void Rules::runBlocks()
{
    State &s = m_state;
    for (Block &block : std::span(s.blocks).first(s.blocks.size() - 1)) {
        const bool stood = !block.hasCrumbled();
        tick(block.stoodMs);
        if (stood && block.hasCrumbled() && &block == &s.underfoot())
            post(EventId::Crumbled);
    }
    if (!s.targetRuns())
        return;
    run(s.target());
    if (s.atFork())
        run(s.other);
    if (s.underfoot().plan.carries) {
        const Vec2 before = s.underfoot().place();
        run(s.underfoot());
        if (s.grounded())
            s.position += s.underfoot().place() - before;
    }
}

void Rules::handle(const Edge &edge)
{
    State &s = m_state;
    if (edge.begins()) {
        s.earlyMs = 0;
        if (s.phase == Phase::Standing) {
            enter(Phase::Charging);
            post(EventId::ChargeBegan);
        }
    } else if (s.phase == Phase::Charging) {
        post(EventId::ChargeEnded);
        // A pause drops the charge, which must not cost the time left on a crumbling block.
        if (edge.kind != Edge::Release)
            s.underfoot().stoodMs = std::max(0, s.underfoot().stoodMs - s.phaseMs);
        enter(Phase::Standing);
        if (edge.kind == Edge::Release)
            release(float(edge.heldFor.count()) / 1000 - float(s.earlyMs));
    }
}

void Rules::release(float heldMs)
{
    State &s = m_state;
    if (s.atFork() && heldMs <= float(tuning.longestTapMs)) {
        std::swap(s.target(), s.other);
        post(EventId::Turned);
        return;
    }
    s.landing = s.landingAfter(heldMs);
    enter(Phase::Flying);
    post(s.underfoot().plan.spring ? EventId::Sprang : EventId::Jumped);
}

void Rules::enter(Phase phase)
{
    m_state.phase = phase;
    m_state.phaseMs = 0;
}

/// Only in the step that takes the figure across the lane.
void Rules::meetMissile()
{
    State &s = m_state;
    const Block &block = s.target();
    const auto placeAt = [&s](int ms) {
        return lerp(s.position, s.landing, float(ms) / float(tuning.flightMs));
    };
    const auto isAcross = [&](int ms) { return dot(placeAt(ms) - block.lane(), block.axis) >= 0; };
    if (!isAcross(s.phaseMs) || isAcross(s.phaseMs - tuning.stepMs)
        || std::abs(block.missileOffset()) > tuning.missileRadius)
        return;
    s.position = placeAt(s.phaseMs);
    post(EventId::Struck);
    fall(Miss::Struck, block);
}

void Rules::land()
{
    State &s = m_state;
    const Vec2 leap = s.landing - s.position;
    s.position = s.landing;
    const bool nearerTarget = s.target().outside(s.position) < s.underfoot().outside(s.position);
    const Block &block = nearerTarget ? s.target() : s.underfoot();
    if (block.outside(s.position) > 0) {
        fall(causeOfMiss(), block);
    } else if (nearerTarget ? !block.isSolid() : block.hasCrumbled()) {
        fall(nearerTarget ? Miss::Vanished : Miss::Crumbled, block);
    } else if (!nearerTarget) {
        enter(Phase::Standing);
        post(EventId::Landed);
    } else if (block.plan.slide > 0) {
        slide(leap.unit() * (block.plan.slide * block.radius()));
    } else {
        arrive();
    }
}

/// It ends early if it goes over the edge.
void Rules::slide(Vec2 run)
{
    constexpr int Parts = 32;
    State &s = m_state;
    for (int part = 1; part <= Parts && s.target().outside(s.landing) <= 0; ++part)
        s.landing = s.position + run * (float(part) / Parts);
    enter(Phase::Sliding);
    post(EventId::Slid);
}

void Rules::endSlide()
{
    State &s = m_state;
    s.position = s.landing;
    if (s.target().outside(s.position) > 0)
        fall(Miss::Slid, s.target());
    else
        arrive();
}

void Rules::arrive()
{
    State &s = m_state;
    scoreLanding();
    ++s.arrivals;
    if (s.facesGoal()) {
        enter(Phase::Cheering);
        post(EventId::Finished);
        return;
    }
    enter(Phase::Standing);
    s.sinceArrivalMs = 0;
    s.bonusPaid = false;
    s.netTorn = false;
    s.leadMs = std::min(tuning.longestLeadMs, s.leadMs + s.chaseMs);

    const Vec2 origin = s.target().centre;
    s.position += -origin;
    for (Block &block : s.blocks)
        block.centre += -origin;
    // It is still seen for a moment after its fork.
    s.other.centre = s.atFork() ? s.other.centre - origin : Vec2{};
    addBlock(s);
    if (s.underfoot().plan.crumbleMs > 0)
        post(EventId::Cracked);
    if (s.arrivals == s.spareAt)
        post(EventId::SpareGiven);
    if (s.chaseMs > 0 && s.arrivals == 1)
        post(EventId::SurgeBegan);
    if (s.world() != s.worldOf(s.underfoot().plan, s.arrivals))
        post(EventId::WorldReached, s.world());
}

/// A gem counts as a centre does towards the streak, so going for it costs only the risk.
void Rules::scoreLanding()
{
    State &s = m_state;
    Block &block = s.target();
    const bool gem =
        block.plan.gem != 0 && distance(s.position, block.gemPlace()) <= tuning.gemRadius;
    const bool centre = !s.netTorn && distance(s.position, block.place()) <= tuning.centreRadius;
    s.streak = centre || gem ? s.streak + 1 : 0;
    s.longestStreak = std::max(s.longestStreak, s.streak);
    s.centres += int(centre);
    const int points =
        std::max(tuning.landingPoints,
                 tuning.pointsPerCentre
                     * std::min(s.streak, tuning.mostCentrePoints / tuning.pointsPerCentre));
    s.score += points;
    post(EventId::Landed, points + (gem ? tuning.gemPoints : 0), s.streak);
    if (s.streak > 0)
        post(EventId::Centred, s.streak);
    if (gem) {
        block.plan.gem = 0;
        ++s.gems;
        s.score += tuning.gemPoints;
        post(EventId::GemTaken);
    }
}

void Rules::payBonus()
{
    State &s = m_state;
    s.bonusPaid = true;
    const Design &design = s.underfoot().look();
    if (design.bonus == 0)
        return;
    s.score += design.bonus;
    ++s.bonuses;
    post(design.paid, design.bonus);
}

Miss Rules::causeOfMiss() const
{
    const Block &block = m_state.target();
    const Vec2 way = (block.centre - m_state.underfoot().centre).unit();
    const Vec2 off = m_state.position - block.place();
    const float past = dot(off, way);
    if (block.plan.sway != 0 && std::abs(cross(off, way)) > std::abs(past))
        return Miss::Wide;
    if (past * float(block.plan.wind) > 0
        && block.outside(m_state.position) < std::abs(float(block.plan.wind)) * tuning.windDrift)
        return Miss::Blown;
    return past > 0 ? Miss::Long : Miss::Short;
}

/// It topples if it has caught the edge of `block`, or is swept off it.
void Rules::fall(Miss miss, const Block &block)
{
    State &s = m_state;
    if (s.phase == Phase::Charging)
        post(EventId::ChargeEnded);
    const float outside = block.outside(s.position);
    const bool topples = outside > 0 && outside <= tuning.footRadius && block.isSolid();
    s.miss = miss;
    s.tilt = block.outward(s.position);
    enter(topples ? Phase::Toppling : Phase::Falling);
    post(EventId::Fell);
}

/// Outside practice it tears the net, and forfeits the jump's centre and gem.
void Rules::putBack()
{
    State &s = m_state;
    s.position = s.underfoot().place();
    s.streak = 0;
    s.underfoot().stoodMs = 0;
    s.target().clockMs = 0;
    s.leadMs = std::max(s.leadMs, std::min(s.chaseMs, tuning.longestLeadMs));
    ++s.falls;
    if (!s.hasOwnNet())
        s.spareAt = -1;
    s.netTorn = !s.guided;
    if (s.netTorn) {
        s.target().plan.gem = 0;
        s.other.plan.gem = 0;
    }
    enter(Phase::Standing);
    post(EventId::PutBack);
}

void Rules::post(EventId id, int amount, int subject)
{
    m_events.push_back({id, m_state.position, amount, subject});
}

} // namespace jump
