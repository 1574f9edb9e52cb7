#pragma once

#include "games/snake/rules/players.h"
#include "games/snake/snakescene.h"
#include "round/game.h"

namespace snake {
std::span<const Cue> cues();
}

/// Snake for QML. Cells are numbered as in the grid; -1 is none.
class SnakeGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(SnakeGrid *grid READ grid CONSTANT FINAL)
    Q_PROPERTY(bool wraps READ wraps NOTIFY boardChanged FINAL)
    Q_PROPERTY(QList<int> walls READ walls NOTIFY boardChanged FINAL)
    /// In pairs.
    Q_PROPERTY(QList<int> portals READ portals NOTIFY boardChanged FINAL)
    /// The snake has not yet been given its first direction.
    Q_PROPERTY(bool waiting READ waiting NOTIFY changed FINAL)
    Q_PROPERTY(int head READ head NOTIFY changed FINAL)
    /// Quarter turns clockwise from up. It follows a queued turn before the snake does.
    Q_PROPERTY(int facing READ facing NOTIFY changed FINAL)
    /// The next move eats.
    Q_PROPERTY(bool gaping READ gaping NOTIFY changed FINAL)
    Q_PROPERTY(int food READ food NOTIFY changed FINAL)
    Q_PROPERTY(int bonus READ bonus NOTIFY changed FINAL)
    Q_PROPERTY(int bonusWorth READ bonusWorth NOTIFY changed FINAL)

public:
    enum Effect { Splash = 1, Point };
    Q_ENUM(Effect)

    SnakeGame()
        : Game(&m_simulation, snake::cues())
    { }

    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;

    SnakeGrid *grid() { return &m_grid; }
    bool wraps() const { return state().board.wraps; }
    QList<int> walls() const { return {state().board.walls.begin(), state().board.walls.end()}; }
    QList<int> portals() const
    {
        return {state().board.portals.begin(), state().board.portals.end()};
    }
    bool waiting() const { return state().waiting; }
    int head() const { return state().body.front(); }
    int facing() const { return int(m_simulation.rules.facing()); }
    bool gaping() const;
    int food() const { return state().food; }
    int bonus() const { return state().bonus; }
    int bonusWorth() const { return m_simulation.rules.bonusWorth(); }

signals:
    void boardChanged();
    void changed();

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;

    const snake::State &state() const { return m_simulation.rules.state(); }

    SimulationOf<snake::Rules> m_simulation{{{}, snake::Pace::Normal, 0}};
    SnakeGrid m_grid{this};
};
