#include "games/jump/jumpscene.h"

#include "games/jump/pose.h"

using namespace jump;

int JumpBlocks::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : tuning.blocksKept;
}

QVariant JumpBlocks::data(const QModelIndex &index, int role) const
{
    const int age = (m_targetRow - index.row() + tuning.blocksKept) % tuning.blocksKept;
    const bool used = age < std::ssize(m_blocks);
    const Block block = used ? m_blocks.rbegin()[age] : Block();
    switch (role) {
    case DesignRole:
        return QString(used ? block.look().name : "");
    case RoundRole:
        return block.look().shape == Shape::Cylinder;
    case CentreRole:
        return project(block.centre).to<QPointF>();
    case HalfSizeRole:
        return block.halfSize;
    case AgeRole:
        return age;
    case BonusRole:
        return block.look().bonus;
    default:
        return {};
    }
}

QHash<int, QByteArray> JumpBlocks::roleNames() const
{
    return {{DesignRole, "design"},     {RoundRole, "round"}, {CentreRole, "centre"},
            {HalfSizeRole, "halfSize"}, {AgeRole, "age"},     {BonusRole, "bonus"}};
}

void JumpBlocks::show(const State &state)
{
    m_blocks = state.blocks;
    m_targetRow = (state.arrivals + 1) % tuning.blocksKept;
    emit dataChanged(index(0), index(tuning.blocksKept - 1));
}
