#include "games/jump/rules/rules.h"

#include <algorithm>

namespace jump {
namespace {

/// Clocks stop here, long after anything that they time is over.
constexpr int LongestMs = 600'000;

void tick(int &clockMs)
{
    clockMs = std::min(LongestMs, clockMs + tuning.stepMs);
}

} // namespace

Rules::Rules(Kind kind, std::uint32_t seed)
    : m_state{.random = Random(seed),
              .blocks = {{.halfSize = tuning.firstHalfSize}},
              .sinceArrivalMs = LongestMs,
              .phaseMs = LongestMs,
              .timed = kind == Kind::Sprint,
              .timeLeftMs = tuning.sprintMs,
              .guided = kind == Kind::Practice}
{
    addBlock();
}

Outcome Rules::outcome(int /*seat*/) const
{
    if (m_state.phase >= Phase::Toppling && m_state.phaseMs >= tuning.fallMs)
        return Outcome::Lost;
    return m_state.timed && m_state.timeLeftMs == 0 && m_state.grounded() ? Outcome::TimeUp
                                                                          : Outcome::Undecided;
}

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    const Input &input = inputs[0];
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    tick(s.phaseMs);
    tick(s.sinceArrivalMs);
    if (s.timed)
        s.timeLeftMs = std::max(0, s.timeLeftMs - tuning.stepMs);
    const bool holding = input.holds(Action::Primary);
    if (s.phase == Phase::Flying && holding)
        tick(s.earlyMs);

    for (const Edge &edge : input.edges) {
        if (edge.action == Action::Primary)
            handle(edge);
    }
    // A round restored in mid-charge has no finger on it.
    if (s.phase == Phase::Charging && !holding)
        handle({Action::Primary, Edge::Cancel});

    if (s.phase == Phase::Flying && s.phaseMs >= tuning.flightMs) {
        land();
        // A press just before landing is not lost: its charge begins here.
        if (holding && s.grounded()) {
            enter(Phase::Charging);
            post(EventId::ChargeBegan);
        }
    }

    if (s.phase == Phase::Standing && s.phaseMs >= tuning.bonusWaitMs && !s.bonusPaid) {
        s.bonusPaid = true;
        const Design &design = s.underfoot().look();
        s.score += design.bonus;
        if (design.bonus > 0)
            post(design.paid, design.bonus);
    }
    return m_events;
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
        if (edge.kind == Edge::Release) {
            post(EventId::Jumped);
            s.landing = s.landingAfter(float(edge.heldFor.count()) / 1000 - float(s.earlyMs));
        }
        enter(edge.kind == Edge::Release ? Phase::Flying : Phase::Standing);
    }
}

void Rules::enter(Phase phase)
{
    m_state.phase = phase;
    m_state.phaseMs = 0;
}

void Rules::land()
{
    State &s = m_state;
    s.position = s.landing;
    const bool nearerTarget = s.target().outside(s.position) < s.underfoot().outside(s.position);
    const Block &block = nearerTarget ? s.target() : s.underfoot();
    const float outside = block.outside(s.position);
    if (outside > 0) {
        s.tilt = block.outward(s.position);
        enter(outside <= tuning.footRadius ? Phase::Toppling : Phase::Falling);
        post(EventId::Fell);
        return;
    }
    enter(Phase::Standing);
    if (nearerTarget)
        arrive();
    else
        post(EventId::Landed);
}

void Rules::arrive()
{
    State &s = m_state;
    const Vec2 origin = s.target().centre;
    s.streak = distance(s.position, origin) <= tuning.centreRadius ? s.streak + 1 : 0;
    s.longestStreak = std::max(s.longestStreak, s.streak);
    s.centres += s.streak > 0;
    const int points =
        std::max(tuning.landingPoints,
                 tuning.pointsPerCentre
                     * std::min(s.streak, tuning.mostCentrePoints / tuning.pointsPerCentre));
    s.score += points;
    ++s.arrivals;
    s.sinceArrivalMs = 0;
    s.bonusPaid = false;

    s.position += -origin;
    for (Block &block : s.blocks)
        block.centre += -origin;
    addBlock();
    post(EventId::Landed, points, s.streak);
    if (s.streak > 0)
        post(EventId::Centred, s.streak);
}

void Rules::addBlock()
{
    State &s = m_state;
    const Block last = s.blocks.back();
    const float hardness = std::min(1.0F, float(s.arrivals) / float(tuning.hardestAtBlock));

    // Never two special blocks in a row, nor the same design twice.
    const bool special = s.arrivals >= tuning.firstSpecialAfter && last.look().bonus == 0
        && s.random.chance(tuning.specialChance);
    Block block;
    do {
        block.design = s.random.below(int(designs().size()));
    } while (block.design == last.design || (block.look().bonus > 0) != special);

    block.halfSize = maths::lerp(tuning.firstHalfSize, tuning.leastHalfSize,
                                 hardness * s.random.between(tuning.leastShrinkage, 1));
    const float spread = maths::lerp(tuning.firstGapSpread, tuning.lastGapSpread, hardness);
    const float reach =
        last.halfSize + tuning.leastGap + s.random.between(0, spread) + block.halfSize;
    block.centre = last.centre + (s.random.chance(0.5F) ? Vec2{reach, 0} : Vec2{0, reach});

    s.blocks.push_back(block);
    if (std::ssize(s.blocks) > tuning.blocksKept)
        s.blocks.pop_front();
}

void Rules::post(EventId id, int amount, int subject)
{
    m_events.push_back({id, m_state.position, amount, subject});
}

} // namespace jump
