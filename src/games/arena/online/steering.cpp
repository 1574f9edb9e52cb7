#include "games/arena/online/steering.h"

namespace arena::online {
namespace {

constexpr int Cushion = 2;    ///< Steps that a command should wait.
constexpr int MostSlack = 30; ///< Steps.
constexpr int Sample = 8;     ///< Packets that the timing is judged by.

} // namespace

void Steering::add(const Steer &steer)
{
    if (!std::exchange(m_started, true))
        m_played = U16(steer.first - 1 - Cushion);
    else if (!std::exchange(m_observed, true))
        observe(slackOf(steer.first));
    if (slackOf(steer.first) > MostSlack) {
        shift(slackOf(steer.first) - Cushion);
        m_slacks.clear();
    }

    int slack = slackOf(steer.first);
    m_waiting.resize(std::max(0, slack));
    for (const PackedCommand command : steer.commands) {
        if (slack++ < 0)
            m_last = command;
        else
            m_waiting.emplace_back(command);
    }
}

std::optional<PackedCommand> Steering::take()
{
    m_observed = false;
    shift(1);
    return m_last;
}

void Steering::observe(int slack)
{
    m_slacks.push_back(slack);
    if (m_slacks.size() < Sample)
        return;
    // By the second latest, since one stall says nothing about the line.
    std::ranges::sort(m_slacks);
    if (const int usual = m_slacks[1]; usual < 0 || usual > Cushion + 1)
        shift(usual - Cushion);
    m_slacks.clear();
}

/// Forwards it passes over commands, and backwards it makes them wait.
void Steering::shift(int steps)
{
    m_played = U16(m_played + steps);
    if (steps < 0)
        m_waiting.insert(m_waiting.begin(), std::min(-steps, MostSlack), std::nullopt);
    for (; steps > 0 && !m_waiting.empty(); --steps, m_waiting.pop_front()) {
        if (m_waiting.front())
            m_last = m_waiting.front();
    }
}

} // namespace arena::online
