#pragma once

#include "games/spells/rules/rules.h"
#include "games/spells/spellsscene.h"
#include "round/game.h"

#include <QPointF>

/// Spells for QML. Symbols are values of SymbolPen.Symbol.
class SpellsGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(SpellsGhosts *ghosts READ ghosts CONSTANT FINAL)
    Q_PROPERTY(int hearts READ hearts NOTIFY presented FINAL)
    Q_PROPERTY(int combo READ combo NOTIFY presented FINAL)
    /// From 1 to 5.
    Q_PROPERTY(int scene READ scene NOTIFY presented FINAL)
    Q_PROPERTY(QString sceneName READ sceneName NOTIFY presented FINAL)
    /// What is new in the scene, or nothing.
    Q_PROPERTY(QString tip READ tip NOTIFY presented FINAL)
    /// From 0 to 1, of the way to the next boss.
    Q_PROPERTY(qreal journey READ journey NOTIFY presented FINAL)
    /// The symbol being taught, or None.
    Q_PROPERTY(int lesson READ lesson NOTIFY presented FINAL)
    /// How much of its time each offer has left, from 1 to 0.
    Q_PROPERTY(qreal lightning READ lightning NOTIFY presented FINAL)
    Q_PROPERTY(qreal heart READ heart NOTIFY presented FINAL)

public:
    std::vector<Mode> modes() const override;
    Duration stepLength() const override
    {
        return std::chrono::milliseconds(spells::tuning.stepMs);
    }
    void start(const Setup &setup) override;
    void step(const Input &input) override;
    Input botInput() override;
    void present(float blend) override;
    int score() const override { return state().score; }
    Outcome outcome() const override { return m_rules.outcome(); }
    std::vector<Stat> stats() const override;
    Reward reward() const override;
    Snapshot snapshot() const override { return snapshotOf(state()); }
    fields::Error restore(const QJsonValue &saved) override;

    const spells::State &state() const { return m_rules.state(); }

    SpellsGhosts *ghosts() { return &m_ghosts; }
    int hearts() const { return state().hearts; }
    int combo() const { return state().combo; }
    int scene() const;
    QString sceneName() const { return chapterNames().at(scene() - 1); }
    QString tip() const;
    qreal journey() const;
    int lesson() const { return int(state().lesson); }
    qreal lightning() const { return qreal(state().lightningMs) / spells::tuning.offerMs; }
    qreal heart() const { return qreal(state().heartMs) / spells::tuning.offerMs; }

    /// The point `share` of the way along a symbol, within a square from -1 to 1.
    Q_INVOKABLE QPointF along(int symbol, qreal share) const;

signals:
    void presented();

    /// `event` is "hit", "miss", "fizzle", "banish", "hurt", "lightning", "heal" or "boss".
    void happened(const QString &event, int symbol, int ghostsHit);
    void scored(int points);
    /// With points about the origin.
    void botDrew(const QVariantList &trail, int symbol);

private:
    static QStringList chapterNames();

    spells::Rules m_rules{0, 0};
    SpellsGhosts m_ghosts{this};
};
