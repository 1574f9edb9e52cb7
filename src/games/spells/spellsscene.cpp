#include "games/spells/spellsscene.h"

#include "core/enumtable.h"

using namespace spells;

int SpellsGhosts::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant SpellsGhosts::data(const QModelIndex &index, int role) const
{
    return role >= KindRole && role <= ReturnsRole ? m_rows.at(index.row())[role - KindRole]
                                                   : QVariant();
}

QHash<int, QByteArray> SpellsGhosts::roleNames() const
{
    return {{KindRole, "kind"},         {QueueRole, "queue"},   {AngleRole, "angle"},
            {DistanceRole, "distance"}, {FlinchRole, "flinch"}, {ReturnsRole, "returns"}};
}

void SpellsGhosts::show(const State &state)
{
    for (int i = 0; i < std::ssize(m_rows); ++i) {
        const Row row = rowOf(i < std::ssize(state.ghosts) ? state.ghosts[i] : Ghost{.ageMs = -1});
        QList<int> roles;
        for (int role = 0; role < std::ssize(row); ++role) {
            if (std::exchange(m_rows[i][role], row[role]) != row[role])
                roles.append(KindRole + role);
        }
        if (!roles.isEmpty())
            emit dataChanged(index(i), index(i), roles);
    }
}

SpellsGhosts::Row SpellsGhosts::rowOf(const Ghost &ghost)
{
    const double flinch = std::max(0.0, 1 - double(ghost.hitMs) / tuning.fadeMs);
    if (ghost.ageMs < 0 || (ghost.queue.empty() && flinch == 0))
        return {QString(), QVariantList(), 0.0, 1.0, 0.0, 0};

    using enum Kind;
    constexpr EnumTable<Kind, const char *> Names{{Wisp, "wisp"},   {Imp, "imp"},
                                                  {Brute, "brute"}, {Twin, "twin"},
                                                  {Shade, "shade"}, {Boss, "boss"}};
    QVariantList queue;
    for (const Symbol symbol : ghost.queue)
        queue.append(int(ghost.kind == Kind::Shade && !queue.isEmpty() ? Symbol::None : symbol));
    return {QString(Names[ghost.kind]),
            queue,
            double(ghost.angle),
            double(ghost.msToArrival()) / ghost.walkMs,
            flinch,
            ghost.returns};
}
