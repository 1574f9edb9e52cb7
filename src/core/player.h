#pragma once

#include "core/hands.h"

#include <deque>
#include <functional>

/// The five players by whom the games are balanced. A miss is mended in the game, never here.
enum class Skill { Idle, Blind, Novice, Skilled, Expert, Count };

constexpr Handicap handicapOf(Skill skill)
{
    using namespace std::chrono_literals;
    switch (skill) {
    case Skill::Novice:
        return {.late = 450ms,
                .timing = 55ms,
                .aim = 0.2F,
                .judgement = 0.07F,
                .lapsesPerMinute = 3,
                .lapse = 450ms};
    case Skill::Skilled:
        return {.late = 250ms,
                .timing = 30ms,
                .aim = 0.09F,
                .judgement = 0.04F,
                .lapsesPerMinute = 1,
                .lapse = 250ms};
    default:
        return {.late = 150ms, .timing = 15ms, .aim = 0.035F, .judgement = 0.02F};
    }
}

/// What a game's policy, `Input botInput(Sight<Rules>, int seat)`, has to go on.
template <typename Rules>
struct Sight
{
    /// With no delay, as for --autoplay.
    Sight(const Rules &rules)
        : now(rules)
        , seen(rules)
    { }
    Sight(const Rules &now, const Rules &seen, Duration late)
        : now(now)
        , seen(seen)
        , late(late)
    { }

    const Rules &now;  ///< Only for the player's own body, and for what never changes.
    const Rules &seen; ///< For all else: the round as it was a while ago.
    Duration late{};   ///< How long ago. A policy may guess what has happened since.

    float lateSeconds() const { return std::chrono::duration<float>(late).count(); }
};

/// A way to play without looking: the input for each step, counted from 0. A game lists a few in
/// `std::vector<BlindPattern> blindPatterns(const Rules &)`, and the blind player is their best.
using BlindPattern = std::function<Input(int step)>;

/// For a blind thumb that wanders: another way after each of so many steps.
inline Vec2 wanderingStick(int step, int stepsPerWay)
{
    return Vec2::fromAngle(Random(1).branch(step / stepsPerWay).between(-Pi, Pi));
}

/// A novice, a skilled player or an expert, alone in a round.
template <typename Rules>
class Player
{
public:
    Player(const Rules &start, Skill skill, std::uint32_t seed)
        : m_hands(handicapOf(skill), Rules::StepLength, ~seed)
        , m_stepsLate(handicapOf(skill).late / Rules::StepLength)
        , m_seen(start)
    { }

    /// Once before every step, which must then be given the result.
    Input next(const Rules &now)
    {
        // Rules are deterministic, so a copy that gets each input late is the round as it was.
        if (std::ssize(m_since) > m_stepsLate) {
            m_seen.step(m_since.front());
            m_since.pop_front();
        }
        const Sight<Rules> sight(now, m_seen, std::ssize(m_since) * Rules::StepLength);
        return m_since.emplace_back(m_hands.give(botInput(sight, 0)));
    }

private:
    Hands m_hands;
    std::int64_t m_stepsLate;
    Rules m_seen;
    std::deque<Input> m_since;
};
