#include "core/fixedstep.h"

#include <algorithm>

Instant steadyNow()
{
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

FixedStep::FixedStep(Duration step, Instant start)
    : m_step(step)
    , m_now(start)
{ }

void FixedStep::advanceTo(Instant now)
{
    m_owed += std::clamp(now - m_now, Duration::zero(), LongestFrame);
    m_now = now;
}

void FixedStep::skipTo(Instant now)
{
    m_now = now;
}

std::optional<Instant> FixedStep::takeStep()
{
    if (m_owed < m_step)
        return std::nullopt;
    m_owed -= m_step;
    return m_now - m_owed;
}

float FixedStep::blend() const
{
    return std::min(1.0F, float(m_owed.count()) / float(m_step.count()));
}
