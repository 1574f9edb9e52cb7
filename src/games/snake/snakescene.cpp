#include "games/snake/snakescene.h"

int SnakeGrid::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : snake::CellCount;
}

QVariant SnakeGrid::data(const QModelIndex &index, int role) const
{
    return role == KindRole ? QVariant(int(m_kinds.at(index.row()))) : QVariant();
}

QHash<int, QByteArray> SnakeGrid::roleNames() const
{
    return {{KindRole, "kind"}};
}

void SnakeGrid::show(const snake::State &state)
{
    std::array<Kind, snake::CellCount> kinds{};
    for (const snake::Cell cell : state.board.walls)
        kinds[cell] = Wall;
    for (const snake::Cell cell : state.body)
        kinds[cell] = Body;
    kinds[state.body.front()] = Head;
    for (snake::Cell cell = 0; cell < snake::CellCount; ++cell)
        set(cell, kinds[cell]);
    m_swallowing = false;
}

void SnakeGrid::follow(const snake::State &state, const Events &events)
{
    const Event *move = findEvent(events, snake::EventId::Moved);
    if (findEvent(events, snake::EventId::SetOff)) {
        show(state);
        return;
    }
    if (!move)
        return;
    const bool ate = move->subject == snake::NoCell;
    if (!ate)
        set(move->subject, Empty);
    set(state.body[1], std::exchange(m_swallowing, ate) ? Bulge : Body);
    set(state.body[0], Head);
}

void SnakeGrid::set(snake::Cell cell, Kind kind)
{
    if (std::exchange(m_kinds[cell], kind) != kind)
        emit dataChanged(index(cell), index(cell), {KindRole});
}
