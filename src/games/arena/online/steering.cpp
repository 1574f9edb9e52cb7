#include "games/arena/online/steering.h"

namespace arena::online {

void Steering::add(const Steer &steer)
{
    constexpr int Cushion = 2;
    constexpr int MostAhead = 18;
    int ahead = std::int16_t(steer.first - m_played);
    if (ahead < 1 || ahead > MostAhead || (!m_last && m_waiting.empty())) {
        ahead = 1 + Cushion;
        m_played = U16(steer.first - ahead);
        m_waiting.clear();
    }
    m_waiting.resize(ahead - 1);
    m_waiting.insert(m_waiting.end(), steer.commands.begin(), steer.commands.end());
}

std::optional<PackedCommand> Steering::take()
{
    ++m_played;
    if (!m_waiting.empty()) {
        if (m_waiting.front())
            m_last = m_waiting.front();
        m_waiting.pop_front();
    }
    return m_last;
}

} // namespace arena::online
