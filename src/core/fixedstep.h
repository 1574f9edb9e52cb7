#pragma once

#include <chrono>
#include <optional>

using Duration = std::chrono::microseconds;
using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

Instant steadyNow();

/// Cuts the uneven time between frames into equal steps.
///
///     clock.advanceTo(now);
///     while (const auto end = clock.takeStep())
///         rules.step(input up to *end);
class FixedStep
{
public:
    /// The most game time that one frame may bring. The rest of a stall is dropped, because the
    /// player could not see it.
    static constexpr Duration LongestFrame = std::chrono::milliseconds(100);

    FixedStep() = default;
    FixedStep(Duration step, Instant start);

    void advanceTo(Instant now);

    /// Forgets the time up to `now`, as after a pause, but keeps the part of a step already owed.
    void skipTo(Instant now);

    /// The instant at which the next whole step ends, if one is due.
    std::optional<Instant> takeStep();

    /// How far the present lies between the last step and the next, from 0 to 1.
    float blend() const;

private:
    Duration m_step{1};
    Duration m_owed{};
    Instant m_now;
};
