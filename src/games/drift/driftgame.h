#pragma once

#include "games/drift/driftscene.h"
#include "games/drift/rules/rules.h"
#include "render/crowdsource.h"
#include "round/game.h"

#include <QPointF>
#include <QSizeF>

class DriftGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(CrowdSource *world READ world CONSTANT FINAL)
    Q_PROPERTY(QSizeF field READ field CONSTANT FINAL)
    Q_PROPERTY(QPointF ship READ ship NOTIFY presented FINAL)
    Q_PROPERTY(int lives READ lives NOTIFY presented FINAL)
    Q_PROPERTY(int wave READ wave NOTIFY presented FINAL)
    Q_PROPERTY(bool thrusting READ thrusting NOTIFY presented FINAL)
    /// How much is left of the pickup that lasts longer, from 1 to 0.
    Q_PROPERTY(qreal power READ power NOTIFY presented FINAL)

public:
    std::vector<Mode> modes() const override;
    Duration stepLength() const override
    {
        return Duration(1'000'000 / drift::tuning.stepsPerSecond);
    }
    void start(const Setup &setup) override { adopt({setup.mode == u"walls", setup.seed}); }
    void step(const Input &input) override;
    Input botInput() override;
    void preview(const Input &input) override { m_thrustKey = input.holds(Action::Up); }
    void present(float blend) override;
    int score() const override { return state().score; }
    Outcome outcome() const override { return m_rules.outcome(); }
    std::vector<Stat> stats() const override;
    Snapshot snapshot() const override { return snapshotOf(state()); }
    fields::Error restore(const QJsonValue &saved) override;

    const drift::State &state() const { return m_rules.state(); }

    CrowdSource *world() { return &m_world; }
    static QSizeF field() { return {drift::tuning.field.x, drift::tuning.field.y}; }
    QPointF ship() const { return state().ship.position.to<QPointF>(); }
    int lives() const { return state().lives; }
    int wave() const { return state().wave; }
    bool thrusting() const { return state().deadFor == 0 && (state().thrusting || m_thrustKey); }
    qreal power() const;

signals:
    void presented();

    /// `event` is "fire", "zap", "burst", "crash", "jump", "collect", "wave" or "saucer". `radius`
    /// is that of what burst.
    void happened(const QString &event, qreal radius);
    void scored(int points, QPointF place);
    void collected(const QString &name, QPointF place);

private:
    void adopt(drift::Rules rules);

    drift::Rules m_rules{drift::State()};
    drift::Scene m_scene;
    float m_lag = 0;
    bool m_thrustKey = false;
    CrowdSource m_world{[this](Batch &batch) { m_scene.draw(batch, state(), m_lag, thrusting()); },
                        this};
};
