#include "games/snake/snakegame.h"

#include "games/snake/rules/players.h"

using namespace snake;

namespace {

/// In the order of Pace.
Choice speedChoice()
{
    return {.id = "speed",
            .name = SnakeGame::tr("Speed"),
            .options = {{"slow", SnakeGame::tr("Slow")},
                        {"normal", SnakeGame::tr("Normal")},
                        {"fast", SnakeGame::tr("Fast")},
                        {"rising", SnakeGame::tr("Rising")}},
            .preset = int(Pace::Normal)};
}

/// In the order of Maze.
Choice mazeChoice()
{
    return {.id = "maze",
            .name = SnakeGame::tr("Maze"),
            .options = {{"pillars", SnakeGame::tr("Pillars")},
                        {"cross", SnakeGame::tr("Cross")},
                        {"rooms", SnakeGame::tr("Rooms")},
                        {"tunnels", SnakeGame::tr("Tunnels")},
                        {"gates", SnakeGame::tr("Gates")},
                        {"vault", SnakeGame::tr("Vault")}}};
}

} // namespace

std::vector<Mode> SnakeGame::modes() const
{
    return {
        {"walls", tr("Walls"), tr("The edges are deadly. Fill the board to win."), {speedChoice()}},
        {"wrap", tr("Wrap"), tr("Leave by one edge, come back by the other."), {speedChoice()}},
        {"maze",
         tr("Maze"),
         tr("Six mazes. Matching portals are linked."),
         {speedChoice(), mazeChoice()}},
        Mode::ofTheDay(tr("Today's maze and food, the same for everyone.")),
    };
}

Duration SnakeGame::stepLength() const
{
    return std::chrono::milliseconds(tuning.stepMs);
}

void SnakeGame::start(const Setup &setup)
{
    if (setup.isDaily()) {
        adopt({Board::of(Maze(setup.seed % MazeCount)), Pace::Rising, setup.seed});
        return;
    }
    const Board board = setup.mode == u"maze" ? Board::of(Maze(setup.indexIn(mazeChoice())))
                                              : Board{.wraps = setup.mode == u"wrap"};
    adopt({board, Pace(setup.indexIn(speedChoice())), setup.seed});
}

void SnakeGame::step(const Input &input)
{
    const bool first = waiting();
    const Events events = m_rules.step(input);
    if (events.moved && first)
        m_grid.show(state()); // It may have turned end for end.
    else if (events.moved)
        m_grid.showMove(state(), events);
    if (events.moved || events.turned || outcome() != Outcome::Undecided)
        emit changed();

    if (events.turned)
        emit turned();
    if (events.teleported)
        emit teleported();
    if (events.ate)
        emit ate(state().eaten);
    if (events.bonusAppeared)
        emit bonusAppeared();
    if (events.bonusWon > 0)
        emit bonusWon(events.bonusWon);
}

Input SnakeGame::botInput()
{
    return snake::botInput(m_rules);
}

std::vector<Stat> SnakeGame::stats() const
{
    return {Stat::count(tr("Apples"), state().eaten),
            Stat::count(tr("Bonus"), score() - state().eaten),
            Stat::count(tr("Length"), int(state().body.size()))};
}

fields::Error SnakeGame::restore(const QJsonValue &saved)
{
    return restoreState<State>(saved, [this](State state) { adopt(Rules(std::move(state))); });
}

bool SnakeGame::gaping() const
{
    const Cell next = state().board.next(head(), m_rules.facing());
    return next != NoCell && (next == food() || next == bonus());
}

void SnakeGame::adopt(Rules rules)
{
    m_rules = std::move(rules);
    m_grid.show(state());
    emit boardChanged();
    emit changed();
}
