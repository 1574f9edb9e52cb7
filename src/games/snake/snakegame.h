#pragma once

#include "games/snake/rules/players.h"
#include "games/snake/snakegrid.h"
#include "games/snake/snakescene.h"
#include "render/crowdsource.h"
#include "round/game.h"

#include <QPointF>

namespace snake {
std::span<const Cue> cues();
}

/// Snake for QML. Places are a column and a row.
class SnakeGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(SnakeGrid *grid READ grid CONSTANT FINAL)
    /// The layers of the board, back to front, for the sheets ground, things and shapes.
    Q_PROPERTY(CrowdSource *ground READ ground CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *things READ things CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *snakes READ snakes CONSTANT FINAL)
    /// The classic look, in place of colour. It is remembered.
    Q_PROPERTY(bool lcd READ lcd WRITE setLcd NOTIFY lookChanged FINAL)
    /// The board is shown turned a quarter anticlockwise.
    Q_PROPERTY(bool rotated READ rotated WRITE setRotated NOTIFY lookChanged FINAL)

    /// Nothing bobs, spins or sparkles.
    Q_PROPERTY(bool calm READ calm WRITE setCalm NOTIFY lookChanged FINAL)
    /// The round is over, but its last moment is still being shown: call linger() every frame.
    Q_PROPERTY(bool lingering READ lingering NOTIFY changed FINAL)

    Q_PROPERTY(int world READ world NOTIFY boardChanged FINAL)
    Q_PROPERTY(bool wraps READ wraps NOTIFY boardChanged FINAL)
    /// The fruit that win, for the player and for the rival; 0 if no number does.
    Q_PROPERTY(int goal READ goal NOTIFY boardChanged FINAL)
    Q_PROPERTY(int rivalGoal READ rivalGoal NOTIFY boardChanged FINAL)
    /// Pictures of what counts towards the goal, and one of the rival.
    Q_PROPERTY(QStringList goalArt READ goalArt NOTIFY boardChanged FINAL)
    Q_PROPERTY(QString rivalArt READ rivalArt NOTIFY boardChanged FINAL)
    Q_PROPERTY(int mostHearts READ mostHearts NOTIFY boardChanged FINAL)
    Q_PROPERTY(bool streaks READ streaks NOTIFY boardChanged FINAL)

    /// For a direction: at the start, or after a bump.
    Q_PROPERTY(bool waiting READ waiting NOTIFY changed FINAL)
    Q_PROPERTY(bool started READ started NOTIFY changed FINAL)
    Q_PROPERTY(QPointF headPlace READ headPlace NOTIFY changed FINAL)
    /// Quarter turns clockwise from up. It follows a queued turn before the snake does.
    Q_PROPERTY(int facing READ facing NOTIFY changed FINAL)
    /// The next move eats.
    Q_PROPERTY(bool gaping READ gaping NOTIFY changed FINAL)
    Q_PROPERTY(int bonusWorth READ bonusWorth NOTIFY changed FINAL)
    Q_PROPERTY(int eaten READ eaten NOTIFY changed FINAL)
    Q_PROPERTY(int rivalEaten READ rivalEaten NOTIFY changed FINAL)
    Q_PROPERTY(int hearts READ hearts NOTIFY changed FINAL)
    /// The fruit eaten in quick succession, and the share of the time left to add another.
    Q_PROPERTY(int streak READ streak NOTIFY changed FINAL)
    Q_PROPERTY(qreal streakLeft READ streakLeft NOTIFY changed FINAL)
    /// How to make a streak, in a stage that explains them; otherwise empty.
    Q_PROPERTY(QString advice READ advice NOTIFY changed FINAL)
    /// What has stopped the snake, in words, and where; empty while nothing has.
    Q_PROPERTY(QString cause READ cause NOTIFY changed FINAL)
    Q_PROPERTY(QPointF causePlace READ causePlace NOTIFY changed FINAL)
    /// From 0 to 1.
    Q_PROPERTY(qreal danger READ danger NOTIFY changed FINAL)

public:
    enum Effect { Splash = 1, Point, Gain, Loss };
    Q_ENUM(Effect)

    SnakeGame();

    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    QString causeOfLoss() const override { return cause(); }
    qreal goalShare() const override { return qreal(eaten()) / std::max(1, goal()); }
    QString taskOf(const StarRule &rule) const override;
    Journey readJourney() const override;

    SnakeGrid *grid() { return &m_grid; }
    CrowdSource *ground() { return &m_ground; }
    CrowdSource *things() { return &m_things; }
    CrowdSource *snakes() { return &m_snakes; }
    bool lcd() const { return progress()->value(QStringLiteral("lcd")) != 0; }
    void setLcd(bool lcd);
    bool rotated() const { return m_scene.right.x == 0; }
    void setRotated(bool rotated);
    bool calm() const { return m_scene.calm; }
    void setCalm(bool calm);
    bool lingering() const { return m_scene.lingers(); }
    Q_INVOKABLE void linger(qreal seconds);

    int world() const { return state().terms.world; }
    bool wraps() const { return state().board.wraps; }
    int goal() const { return state().terms.goal; }
    int rivalGoal() const { return state().terms.rivalGoal; }
    QStringList goalArt() const;
    QString rivalArt() const;
    int mostHearts() const { return state().terms.spareHearts + 1; }
    bool streaks() const { return state().terms.streaks; }

    bool waiting() const { return state().waiting; }
    bool started() const { return state().ms > 0; }
    snake::Cell head() const { return state().head(); }
    QPointF headPlace() const { return snake::placeOf(head()).to<QPointF>(); }
    int facing() const { return int(m_simulation.rules.facing()); }
    bool gaping() const;
    int bonusWorth() const { return m_simulation.rules.bonusWorth(); }
    int eaten() const { return state().eaten; }
    int rivalEaten() const { return state().rival.eaten; }
    int hearts() const { return outcome() == Outcome::Lost ? 0 : mostHearts() - state().bumps; }
    int streak() const { return state().streak; }
    qreal streakLeft() const { return state().streakLeft(); }
    QString advice() const;
    QString cause() const;
    QPointF causePlace() const;
    qreal danger() const;

signals:
    void lookChanged();
    void boardChanged();
    void changed();

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;
    void presentScene(float blend) override;
    void redraw();

    const snake::State &state() const { return m_simulation.rules.state(); }

    SimulationOf<snake::Rules> m_simulation;
    snake::Scene m_scene{m_simulation.rules};
    SnakeGrid m_grid{this};
    CrowdSource m_ground{[this](Batch &batch) { m_scene.drawGround(batch); }, this};
    CrowdSource m_things{[this](Batch &batch) { m_scene.drawThings(batch); }, this};
    CrowdSource m_snakes{[this](Batch &batch) { m_scene.drawSnakes(batch); }, this};
    bool m_stale = true; ///< Something has happened since the last frame.
};
