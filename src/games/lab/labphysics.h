#pragma once

#include "games/lab/rules/ballpit.h"
#include "render/crowdsource.h"

#include <QElapsedTimer>
#include <QPointF>
#include <QSizeF>

/// The ball pit for QML, drawn from the sheet :/art/shell/sprites.svg. BallPit::Conditions
/// describes the properties that can be set.
class LabPhysics : public CrowdSource
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("LabGame has the physics")
    Q_PROPERTY(bool running MEMBER m_running NOTIFY runningChanged FINAL)
    Q_PROPERTY(QSizeF size MEMBER m_size NOTIFY configured FINAL)
    /// Remove, regenerate, wrap or bounce, from 0.
    Q_PROPERTY(int rule MEMBER m_rule NOTIFY configured FINAL)
    Q_PROPERTY(int count MEMBER m_count NOTIFY configured FINAL)
    Q_PROPERTY(qreal gravity MEMBER m_gravity NOTIFY configured FINAL)
    Q_PROPERTY(qreal wind MEMBER m_wind NOTIFY configured FINAL)
    Q_PROPERTY(qreal friction MEMBER m_friction NOTIFY configured FINAL)
    Q_PROPERTY(qreal restitution MEMBER m_restitution NOTIFY configured FINAL)
    /// These three are renewed twice a second.
    Q_PROPERTY(int ballsLeft READ ballsLeft NOTIFY measured FINAL)
    Q_PROPERTY(qreal stepMs MEMBER m_stepMs NOTIFY measured FINAL)
    Q_PROPERTY(qreal framesPerSecond MEMBER m_framesPerSecond NOTIFY measured FINAL)

public:
    static constexpr int StepsPerSecond = 60;

    explicit LabPhysics(QObject *parent);

    void step();
    void present(float blend);

    const lab::BallPit &pit() const { return m_pit; }
    int ballsLeft() const { return int(m_pit.balls().size()); }

    /// The velocity is in pixels a second.
    Q_INVOKABLE void fling(QPointF position, qreal reach, QPointF velocity);

signals:
    void runningChanged();
    void configured();
    void measured();

private:
    void configure();
    void drawBalls(Batch &batch) const;

    lab::BallPit m_pit;
    bool m_running = false;
    QSizeF m_size{300, 300};
    int m_rule = 3;
    int m_count = 200;
    qreal m_gravity = 0;
    qreal m_wind = 0;
    qreal m_friction = 0;
    qreal m_restitution = 1;

    float m_lag = 0;
    int m_steps = 0;
    int m_frames = 0;
    qint64 m_stepNs = 0;
    qint64 m_frameNs = 0;
    QElapsedTimer m_sinceFrame;
    qreal m_stepMs = 0;
    qreal m_framesPerSecond = 0;
};
