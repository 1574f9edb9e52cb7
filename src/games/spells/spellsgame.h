#pragma once

#include "games/spells/rules/players.h"
#include "games/spells/spellbook.h"
#include "games/spells/spellsscene.h"
#include "round/game.h"

#include <QPointF>

namespace spells {
std::span<const Cue> cues();
}

/// Spells for QML. Symbols are values of SymbolPen.Symbol.
class SpellsGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(SpellsGhosts *ghosts READ ghosts CONSTANT FINAL)
    Q_PROPERTY(Spellbook *spellbook READ spellbook CONSTANT FINAL)
    Q_PROPERTY(int hearts READ hearts NOTIFY presented FINAL)
    Q_PROPERTY(int combo READ combo NOTIFY presented FINAL)
    /// From 1 to 5.
    Q_PROPERTY(int scene READ scene NOTIFY presented FINAL)
    Q_PROPERTY(QString sceneName READ sceneName NOTIFY presented FINAL)
    /// What is new in the scene.
    Q_PROPERTY(QString tip READ tip NOTIFY presented FINAL)
    /// From 0 to 1, of the way to the next boss.
    Q_PROPERTY(qreal way READ way NOTIFY presented FINAL)
    /// The symbol being taught, or None.
    Q_PROPERTY(int lesson READ lesson NOTIFY presented FINAL)
    /// How much of its time each offer has left, from 1 to 0.
    Q_PROPERTY(qreal lightning READ lightning NOTIFY presented FINAL)
    Q_PROPERTY(qreal heart READ heart NOTIFY presented FINAL)
    /// From 0 to 1, by how far the nearest ghost has come, and more on the last heart.
    Q_PROPERTY(qreal danger READ danger NOTIFY presented FINAL)

public:
    enum Effect { Cast = 1, Thunder, Reel };
    Q_ENUM(Effect)

    SpellsGame()
        : Game(&m_simulation, spells::cues())
    { }

    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    bool won() const override { return m_simulation.rules.won(); }
    Journey readJourney() const override;
    Input botInput(int seat) override;

    const spells::State &state() const { return m_simulation.rules.state(); }

    SpellsGhosts *ghosts() { return &m_ghosts; }
    Spellbook *spellbook() { return &m_spellbook; }
    int hearts() const { return state().hearts; }
    int combo() const { return state().combo; }
    int scene() const;
    QString sceneName() const;
    QString tip() const;
    qreal way() const;
    qreal danger() const;
    int lesson() const { return int(state().lesson); }
    qreal lightning() const { return qreal(state().lightningMs) / spells::tuning.offerMs; }
    qreal heart() const { return qreal(state().heartMs) / spells::tuning.offerMs; }

    /// The point `share` of the way along a symbol, within a square from -1 to 1.
    Q_INVOKABLE QPointF along(int symbol, qreal share) const;

signals:
    void presented();

    /// With points about the origin.
    void botDrew(const QVariantList &trail, int symbol);

private:
    void layOut(const Setup &setup) override;
    void presentScene(float blend) override;

    SimulationOf<spells::Rules> m_simulation{{0, 0}};
    SpellsGhosts m_ghosts{this};
    Spellbook m_spellbook{progress(), this};
};
