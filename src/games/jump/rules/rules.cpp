#include "games/jump/rules/rules.h"

#include "core/ranges.h"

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

Vec2 State::landingAfter(float heldMs) const
{
    const float seconds = std::clamp(heldMs, 0.0F, float(tuning.longestChargeMs)) / 1000;
    return position + (target().centre - position).unit() * (seconds * tuning.unitsPerSecond);
}

bool State::isValid() const
{
    const auto isValidEntry = [](const Block &block) {
        return within(block.centre, 1e5F) && within(block.halfSize, 1, 500)
            && within(block.design, 0, int(designs().size()) - 1);
    };
    return within(int(blocks.size()), 2, tuning.blocksKept)
        && std::ranges::all_of(blocks, isValidEntry) && isTally(arrivals)
        && arrivals >= std::ssize(blocks) - 2 && phase <= Phase::Falling && within(position, 1e5F)
        && within(landing, 1e5F) && within(tilt, 2)
        && allTallies({sinceArrivalMs, phaseMs, earlyMs, streak, centres, score, timeLeftMs});
}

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

Outcome Rules::outcome() const
{
    if (m_state.phase >= Phase::Toppling && m_state.phaseMs >= tuning.fallMs)
        return Outcome::Lost;
    return m_state.timed && m_state.timeLeftMs == 0 && m_state.grounded() ? Outcome::TimeUp
                                                                          : Outcome::Undecided;
}

Events Rules::step(const Input &input)
{
    State &s = m_state;
    Events events;
    if (outcome() != Outcome::Undecided)
        return events;

    tick(s.phaseMs);
    tick(s.sinceArrivalMs);
    if (s.timed)
        s.timeLeftMs = std::max(0, s.timeLeftMs - tuning.stepMs);
    const bool holding = input.holds(Action::Primary);
    if (s.phase == Phase::Flying && holding)
        tick(s.earlyMs);

    for (const Edge &edge : input.edges) {
        if (edge.action == Action::Primary)
            handle(edge, events);
    }
    // A round restored in mid-charge has no finger on it.
    if (s.phase == Phase::Charging && !holding)
        handle({Action::Primary, Edge::Cancel}, events);

    if (s.phase == Phase::Flying && s.phaseMs >= tuning.flightMs) {
        land(events);
        // A press just before landing is not lost: its charge begins here.
        if (holding && s.grounded()) {
            enter(Phase::Charging);
            events.chargeBegan = true;
        }
    }

    if (s.phase == Phase::Standing && s.phaseMs >= tuning.bonusWaitMs && !s.bonusPaid) {
        s.bonusPaid = true;
        events.bonus = s.underfoot().look().bonus;
        s.score += events.bonus;
    }
    return events;
}

void Rules::handle(const Edge &edge, Events &events)
{
    State &s = m_state;
    if (edge.begins()) {
        s.earlyMs = 0;
        if (s.phase == Phase::Standing) {
            enter(Phase::Charging);
            events.chargeBegan = true;
        }
    } else if (s.phase == Phase::Charging) {
        events.chargeEnded = true;
        events.jumped = edge.kind == Edge::Release;
        if (events.jumped)
            s.landing = s.landingAfter(float(edge.heldFor.count()) / 1000 - float(s.earlyMs));
        enter(events.jumped ? Phase::Flying : Phase::Standing);
    }
}

void Rules::enter(Phase phase)
{
    m_state.phase = phase;
    m_state.phaseMs = 0;
}

void Rules::land(Events &events)
{
    State &s = m_state;
    s.position = s.landing;
    const bool nearerTarget = s.target().outside(s.position) < s.underfoot().outside(s.position);
    const Block &block = nearerTarget ? s.target() : s.underfoot();
    const float outside = block.outside(s.position);
    if (outside > 0) {
        s.tilt = block.outward(s.position);
        enter(outside <= tuning.footRadius ? Phase::Toppling : Phase::Falling);
        events.fell = true;
        return;
    }
    enter(Phase::Standing);
    events.landed = true;
    if (nearerTarget)
        arrive(events);
}

void Rules::arrive(Events &events)
{
    State &s = m_state;
    const Vec2 origin = s.target().centre;
    s.streak = distance(s.position, origin) <= tuning.centreRadius ? s.streak + 1 : 0;
    s.longestStreak = std::max(s.longestStreak, s.streak);
    s.centres += s.streak > 0;
    events.points = std::max(1, 2 * std::min(s.streak, tuning.mostCentrePoints / 2));
    s.score += events.points;
    ++s.arrivals;
    s.sinceArrivalMs = 0;
    s.bonusPaid = false;

    s.position += -origin;
    for (Block &block : s.blocks)
        block.centre += -origin;
    addBlock();
}

void Rules::addBlock()
{
    State &s = m_state;
    const Block last = s.blocks.back();
    const float hardness = std::min(1.0F, float(s.score) / float(tuning.hardestAtScore));

    // Never two special blocks in a row, nor the same design twice.
    const bool special =
        s.arrivals >= 2 && last.look().bonus == 0 && s.random.chance(tuning.specialChance);
    Block block;
    do {
        block.design = s.random.below(int(designs().size()));
    } while (block.design == last.design || (block.look().bonus > 0) != special);

    block.halfSize =
        std::lerp(tuning.firstHalfSize, tuning.leastHalfSize, hardness * s.random.between(0.5F, 1));
    const float spread = std::lerp(tuning.firstGapSpread, tuning.lastGapSpread, hardness);
    const float reach =
        last.halfSize + tuning.leastGap + s.random.between(0, spread) + block.halfSize;
    block.centre = last.centre + (s.random.chance(0.5F) ? Vec2{reach, 0} : Vec2{0, reach});

    s.blocks.push_back(block);
    if (std::ssize(s.blocks) > tuning.blocksKept)
        s.blocks.pop_front();
}

} // namespace jump
