#include "games/lab/labphysics.h"

#include "render/strokes.h"

LabPhysics::LabPhysics(QObject *parent)
    : CrowdSource([this](Batch &batch) { drawBalls(batch); }, parent)
{
    connect(this, &LabPhysics::configured, this, &LabPhysics::configure);
    m_sinceFrame.start();
}

void LabPhysics::step()
{
    if (!m_running)
        return;
    QElapsedTimer timer;
    timer.start();
    m_pit.step(1.0F / StepsPerSecond);
    m_stepNs += timer.nsecsElapsed();
    ++m_steps;
}

void LabPhysics::present(float blend)
{
    if (!m_running)
        return;
    m_lag = (1 - blend) / StepsPerSecond;
    // A longer gap is a pause, or time spent at another bench.
    if (const qint64 ns = m_sinceFrame.nsecsElapsed(); ns < 250'000'000) {
        m_frameNs += ns;
        ++m_frames;
    }
    m_sinceFrame.start();
    emit changed();
    if (m_steps < StepsPerSecond / 2)
        return;
    m_stepMs = double(std::exchange(m_stepNs, 0)) / 1e6 / std::exchange(m_steps, 0);
    m_framesPerSecond =
        1e9 * std::exchange(m_frames, 0) / double(std::max<qint64>(1, std::exchange(m_frameNs, 0)));
    emit measured();
}

void LabPhysics::fling(QPointF position, qreal reach, QPointF velocity)
{
    m_pit.fling(Vec2::of(position), float(reach), Vec2::of(velocity));
}

void LabPhysics::configure()
{
    const Vec2 size{float(std::max(50.0, m_size.width())), float(std::max(50.0, m_size.height()))};
    m_pit.set({Boundary::Rule(Boundary::Remove + m_rule),
               size,
               m_count,
               {float(m_wind), float(m_gravity)},
               float(m_friction),
               float(m_restitution)});
}

void LabPhysics::drawBalls(Batch &batch) const
{
    // From blue at rest to gold at speed.
    constexpr std::array Tints{Tint::of(0x4D8DFF), Tint::of(0x62D2FF), Tint::of(0x6FE5B0),
                               Tint::of(0xD6F06A), Tint::of(0xFFCB4D)};
    const float radius = m_pit.radius();
    for (const Body &ball : m_pit.balls()) {
        const auto heat = std::size_t(std::min(4.0F, ball.velocity.length() / 70));
        batch.add(strokes::Ball, ball.position - ball.velocity * m_lag, radius, Tints[heat]);
    }
}
