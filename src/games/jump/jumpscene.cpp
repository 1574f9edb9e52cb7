#include "games/jump/jumpscene.h"

#include <QPointF>

using namespace jump;

int JumpBlocks::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_poses.size());
}

QVariant JumpBlocks::data(const QModelIndex &index, int role) const
{
    const BlockPose &pose = m_poses.at(index.row());
    const Design design = pose.design < 0 ? Design{"", Shape::Box} : designs()[pose.design];
    switch (role) {
    case DesignRole:
        return QString(design.name);
    case RoundRole:
        return design.shape == Shape::Cylinder;
    case BonusRole:
        return design.bonus;
    case NumberRole:
        return pose.number;
    case WorldRole:
        return pose.world;
    case AgeRole:
        return pose.age;
    case CentreRole:
        return pose.centre.to<QPointF>();
    case HomeRole:
        return pose.home.to<QPointF>();
    case TrackRole:
        return pose.track.to<QPointF>();
    case WheelRole:
        return pose.wheel;
    case HalfSizeRole:
        return pose.halfSize;
    case FullSizeRole:
        return pose.fullSize;
    case DropRole:
        return pose.drop;
    case PresenceRole:
        return pose.presence;
    case StrainRole:
        return pose.strain;
    case ScenicRole:
        return pose.scenic;
    case GemRole:
        return pose.gem.to<QPointF>();
    default:
        return {};
    }
}

QHash<int, QByteArray> JumpBlocks::roleNames() const
{
    return {{DesignRole, "design"},     {RoundRole, "round"},       {BonusRole, "bonus"},
            {NumberRole, "number"},     {WorldRole, "world"},       {AgeRole, "age"},
            {CentreRole, "centre"},     {HomeRole, "home"},         {TrackRole, "track"},
            {HalfSizeRole, "halfSize"}, {FullSizeRole, "fullSize"}, {DropRole, "drop"},
            {PresenceRole, "presence"}, {StrainRole, "strain"},     {ScenicRole, "scenic"},
            {GemRole, "gem"},           {WheelRole, "wheel"}};
}

void JumpBlocks::show(const State &state, float aheadMs)
{
    constexpr int Kept = tuning.blocksKept;
    for (int age = 0; age < Kept; ++age)
        setRow((state.targetNumber() + Kept - age) % Kept, blockPoseOf(state, age, aheadMs));
    setRow(Kept, otherPoseOf(state, aheadMs));
}

void JumpBlocks::setRow(int row, const BlockPose &pose)
{
    if (std::exchange(m_poses.at(row), pose) != pose)
        emit dataChanged(index(row), index(row));
}
