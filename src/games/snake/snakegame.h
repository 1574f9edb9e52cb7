#pragma once

#include "games/snake/snakescene.h"
#include "round/game.h"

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
    std::vector<Mode> modes() const override;
    Duration stepLength() const override;
    void start(const Setup &setup) override;
    void step(const Input &input) override;
    Input botInput() override;
    void present(float) override { } // An LCD shows nothing between moves.
    int score() const override { return state().score; }
    Outcome outcome() const override { return m_rules.outcome(); }
    std::vector<Stat> stats() const override;
    Snapshot snapshot() const override { return snapshotOf(state()); }
    fields::Error restore(const QJsonValue &saved) override;

    SnakeGrid *grid() { return &m_grid; }
    bool wraps() const { return state().board.wraps; }
    QList<int> walls() const { return {state().board.walls.begin(), state().board.walls.end()}; }
    QList<int> portals() const
    {
        return {state().board.portals.begin(), state().board.portals.end()};
    }
    bool waiting() const { return state().waiting; }
    int head() const { return state().body.front(); }
    int facing() const { return int(m_rules.facing()); }
    bool gaping() const;
    int food() const { return state().food; }
    int bonus() const { return state().bonus; }
    int bonusWorth() const { return m_rules.bonusWorth(); }

signals:
    void boardChanged();
    void changed();

    void turned();
    void teleported();
    void ate(int eaten);
    void bonusAppeared();
    void bonusWon(int points);

private:
    const snake::State &state() const { return m_rules.state(); }
    void adopt(snake::Rules rules);

    snake::Rules m_rules{{}, snake::Pace::Normal, 0};
    SnakeGrid m_grid{this};
};
