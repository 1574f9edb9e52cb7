#pragma once

#include "games/drift/driftscene.h"
#include "games/drift/rules/players.h"
#include "render/crowdsource.h"
#include "round/game.h"

#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QVariantList>

namespace drift {
std::span<const Cue> cues();
}

class DriftGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(CrowdSource *world READ world CONSTANT FINAL)
    Q_PROPERTY(QSizeF field READ field CONSTANT FINAL)
    Q_PROPERTY(QPointF ship READ ship NOTIFY presented FINAL)
    Q_PROPERTY(int lives READ lives NOTIFY presented FINAL)
    Q_PROPERTY(bool thrusting READ thrusting NOTIFY presented FINAL)
    Q_PROPERTY(bool endless READ endless NOTIFY presented FINAL)
    Q_PROPERTY(bool armed READ armed NOTIFY presented FINAL)
    /// The world whose sky and music are due, from 1.
    Q_PROPERTY(int sky READ sky NOTIFY presented FINAL)
    /// The task in hand, with its count.
    Q_PROPERTY(QString goal READ goal NOTIFY presented FINAL)
    /// The wave, the phase or the part of the stage. Empty if the stage is all of a piece.
    Q_PROPERTY(QString part READ goalStanding NOTIFY presented FINAL)
    /// How much of `goal` is done, from 0 to 1.
    Q_PROPERTY(qreal goalShare READ goalShare NOTIFY presented FINAL)
    Q_PROPERTY(bool won READ won NOTIFY presented FINAL)
    /// The stage waits while its idea is read.
    Q_PROPERTY(bool briefing READ briefing NOTIFY presented FINAL)
    /// Negative if there is no clock.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY presented FINAL)
    Q_PROPERTY(int combo READ combo NOTIFY presented FINAL)
    /// How far the combo is towards its next step, from 0 to 1.
    Q_PROPERTY(qreal charge READ charge NOTIFY presented FINAL)
    /// The player has yet to finish a task in the stage that teaches flying.
    Q_PROPERTY(bool learning READ learning NOTIFY presented FINAL)
    /// How much is left of the pickup that lasts longer, from 1 to 0.
    Q_PROPERTY(qreal power READ power NOTIFY presented FINAL)
    Q_PROPERTY(QString powerName READ powerName NOTIFY presented FINAL)
    /// From 0 to 1, by what is near the ship, the clock, a boss and the last life.
    Q_PROPERTY(qreal danger READ danger NOTIFY presented FINAL)
    /// How far hyperspace has recharged, from 0 to 1. A jump is safe at 1.
    Q_PROPERTY(qreal jumpCharge READ jumpCharge NOTIFY presented FINAL)
    /// The ship waits on a pad for the player to take off.
    Q_PROPERTY(bool perched READ perched NOTIFY presented FINAL)
    /// Of the boss that is being fought; 0 if there is none.
    Q_PROPERTY(int phases READ phases NOTIFY presented FINAL)
    /// Squares of the field round the ship and the goal, which the briefing must not hide.
    Q_PROPERTY(QVariantList landmarks READ landmarks NOTIFY presented FINAL)

public:
    enum Effect { Kick = 1 };
    Q_ENUM(Effect)

    DriftGame()
        : Game(&m_simulation, drift::cues())
    { }

    std::vector<Mode> modes() const override;
    Journey readJourney() const override;
    std::vector<Stat> stats() const override;
    bool won() const override { return state().won(); }
    QString causeOfLoss() const override;
    qreal goalShare() const override;
    QString goalStanding() const override;
    QString taskOf(const StarRule &rule) const override;
    void preview(const Input &input) override { m_thrustKey = input.holds(Action::Up); }

    const drift::State &state() const { return m_simulation.rules.state(); }

    CrowdSource *world() { return &m_world; }
    static QSizeF field() { return {drift::tuning.field.x, drift::tuning.field.y}; }
    QPointF ship() const { return state().ship.position.to<QPointF>(); }
    int lives() const { return state().lives; }
    bool thrusting() const { return state().deadFor == 0 && (state().thrusting || m_thrustKey); }
    bool endless() const { return state().layout.endless; }
    bool armed() const { return !state().layout.unarmed; }
    int sky() const { return state().layout.world; }
    QString goal() const;
    bool briefing() const { return state().briefFor > 0; }
    int secondsLeft() const;
    int combo() const { return state().combo(); }
    qreal charge() const { return state().charge - float(combo() - 1); }
    bool learning() const { return state().layout.calm && sky() == 1 && state().done == 0; }
    qreal power() const;
    QString powerName() const;
    qreal danger() const;
    qreal jumpCharge() const;
    bool perched() const { return state().perchFor == 1 && !state().allDone(); }
    int phases() const { return state().isAt(drift::Task::Fight) ? state().task().phases() : 0; }
    QVariantList landmarks() const;

signals:
    void presented();

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;
    void presentScene(float blend) override;

    SimulationOf<drift::Rules> m_simulation{drift::Rules(drift::State())};
    drift::Scene m_scene;
    float m_lag = 0;
    bool m_thrustKey = false;
    CrowdSource m_world{[this](Batch &batch) { m_scene.draw(batch, state(), m_lag, thrusting()); },
                        this};
};
