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
    /// In endless play; 0 in a stage.
    Q_PROPERTY(int wave READ wave NOTIFY presented FINAL)
    /// From 1 to 5.
    Q_PROPERTY(int scene READ scene NOTIFY presented FINAL)
    /// Coaching for a harmless wave or a boss's first round; otherwise empty.
    Q_PROPERTY(QString tip READ tip NOTIFY presented FINAL)
    /// Empty unless there is a boss.
    Q_PROPERTY(QString bossName READ bossName NOTIFY presented FINAL)
    /// From 0 to 1: the boss's health, or else the way to the end of the stage or scene.
    Q_PROPERTY(qreal gauge READ gauge NOTIFY presented FINAL)
    /// The bit `1 << symbol` for each that is asked for.
    Q_PROPERTY(int wanted READ wanted NOTIFY presented FINAL)
    /// The seconds until the wand works again.
    Q_PROPERTY(qreal recoil READ recoil NOTIFY presented FINAL)
    Q_PROPERTY(bool won READ won NOTIFY presented FINAL)
    /// Set by the view while the player draws with a mouse.
    Q_PROPERTY(bool byMouse MEMBER m_byMouse NOTIFY byMouseChanged FINAL)
    /// The symbol being taught, or None; and the other half, if it is a pair.
    Q_PROPERTY(int lesson READ lesson NOTIFY presented FINAL)
    Q_PROPERTY(int otherLesson READ otherLesson NOTIFY presented FINAL)
    /// How much of its time each offer has left, from 1 to 0.
    Q_PROPERTY(qreal lightning READ lightning NOTIFY presented FINAL)
    Q_PROPERTY(qreal heart READ heart NOTIFY presented FINAL)
    /// From 0 to 1, by how far the nearest ghost has come, and more on the last heart.
    Q_PROPERTY(qreal danger READ danger NOTIFY presented FINAL)

public:
    enum Effect { Cast = 1, Zap, Reel, Herald };
    Q_ENUM(Effect)
    /// Beside those of SymbolPen, for Controls::draw().
    enum Stroke { Pinched = int(spells::PinchSymbol), OneHanded = spells::OneHanded };
    Q_ENUM(Stroke)

    SpellsGame();

    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    bool won() const override { return m_simulation.rules.won(); }
    QString causeOfLoss() const override;
    qreal goalShare() const override;
    QString taskOf(const StarRule &rule) const override;
    Journey readJourney() const override;
    Input botInput(int seat) override;

    const spells::State &state() const { return m_simulation.rules.state(); }

    SpellsGhosts *ghosts() { return &m_ghosts; }
    Spellbook *spellbook() { return &m_spellbook; }
    int hearts() const { return state().hearts; }
    int combo() const { return state().combo; }
    int wave() const { return state().chapter == 0 ? state().wave : 0; }
    int scene() const;
    QString tip() const;
    QString bossName() const;
    qreal gauge() const;
    int wanted() const;
    qreal recoil() const { return state().recoilMs / 1000.0; }
    qreal danger() const;
    int lesson() const { return int(lessons().first); }
    int otherLesson() const { return int(lessons().second); }
    qreal lightning() const { return qreal(state().lightningMs) / spells::tuning.offerMs; }
    qreal heart() const { return qreal(state().heartMs) / spells::tuning.offerMs; }

signals:
    void presented();
    void byMouseChanged();

    /// With points about the origin.
    void botDrew(const QVariantList &trail, int symbol);

private:
    std::pair<Symbol, Symbol> lessons() const;
    void layOut(const Setup &setup) override;
    void resetScene() override { m_unshownMs.reset(); }
    void stepScene(const Events &) override;
    void presentScene(float blend) override;

    SimulationOf<spells::Rules> m_simulation{spells::Rules({})};
    SpellsGhosts m_ghosts{this};
    std::optional<int> m_unshownMs; ///< Of play since the last frame; nothing after a jump.
    bool m_byMouse = false;
    Spellbook m_spellbook{progress(), this};
};
