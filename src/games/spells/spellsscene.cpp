#include "games/spells/spellsscene.h"

#include "games/spells/rules/bosses.h"
#include "games/spells/rules/tricks.h"

using namespace spells;

namespace {

/// A shield is shown going up this much early, for a stroke that is under way.
constexpr int WarningMs = 250;

bool hasShutPicture(Kind kind)
{
    return kind == Kind::Knight || kind == Kind::Lover || kind == Kind::Peeker
        || kind == Kind::Sleeper;
}

bool looksShut(const State &state, const Ghost &ghost)
{
    return isShut(state, ghost) || isShut(state, ghost, WarningMs);
}

QString pictureOf(const State &state, const Ghost &ghost)
{
    if (ghost.kind == Kind::Boss)
        return QStringLiteral("spells/boss-%1%2")
            .arg(int(bossOf(state)))
            .arg(ghost.hitMs < tuning.fadeMs || ghost.queue.empty() ? "-hurt"
                     : phaseOf(ghost) == 2                          ? "-angry"
                                                                    : "");
    const bool burst =
        ghost.kind == Kind::Bubble && (ghost.queue.empty() || ghost.queue.front() != PinchSymbol);
    const bool shut = hasShutPicture(ghost.kind) && !ghost.queue.empty()
        && (ghost.resting || shownOf(state, ghost) == 0
            || (ghost.kind == Kind::Knight && looksShut(state, ghost)));
    return QStringLiteral("spells/%1%2")
        .arg(allTraits[burst ? Kind::Wisp : ghost.kind].name, shut ? "-shut" : "");
}

double swellOf(const State &state, const Ghost &ghost)
{
    if (ghost.kind == Kind::Boss && bossOf(state) == BossId::BogKing)
        return 0.75 + 0.55 * ghost.ageMs / ghost.walkMs;
    return ghost.kind == Kind::Boss && bossOf(state) == BossId::Eclipse
        ? 1.2 + 0.15 * phaseOf(ghost)
        : 1;
}

SpellsGhosts::Mood moodOf(const State &state, const Ghost &ghost)
{
    return ghost.queue.empty()                                  ? SpellsGhosts::Banished
        : ghost.kind == Kind::Fairy                             ? SpellsGhosts::Friendly
        : isWarded(state, ghost)                                ? SpellsGhosts::Warded
        : ghost.kind == Kind::Knight && looksShut(state, ghost) ? SpellsGhosts::Shut
        : isStill(state, ghost)                                 ? SpellsGhosts::Waiting
                                                                : SpellsGhosts::Hostile;
}

} // namespace

int SpellsGhosts::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant SpellsGhosts::data(const QModelIndex &index, int role) const
{
    return role >= PictureRole && role <= TieRole ? m_rows.at(index.row())[role - PictureRole]
                                                  : QVariant();
}

QHash<int, QByteArray> SpellsGhosts::roleNames() const
{
    return {{PictureRole, "picture"}, {SizeRole, "size"},   {PlaceRole, "place"},
            {QueueRole, "queue"},     {FrontRole, "front"}, {HeldRole, "held"},
            {MoodRole, "mood"},       {TimeRole, "time"},   {TrickRole, "trick"},
            {FlinchRole, "flinch"},   {SwellRole, "swell"}, {TieRole, "tie"},
            {BossRole, "boss"}};
}

void SpellsGhosts::setField(const QRectF &field)
{
    if (std::exchange(m_stagehand.field, field) != field)
        emit fieldChanged();
}

void SpellsGhosts::setMirrored(bool mirrored)
{
    if (std::exchange(m_stagehand.mirrored, mirrored) != mirrored)
        emit fieldChanged();
}

QVariantList SpellsGhosts::wardrobe()
{
    std::map<float, QStringList> bySize;
    for (int index = 0; index < int(Kind::Count); ++index) {
        const auto kind = Kind(index);
        QStringList &names = bySize[bodySize(kind)];
        const QString name = QStringLiteral("spells/") + allTraits[kind].name;
        for (int boss = 1; kind == Kind::Boss && boss <= tuning.chapters; ++boss) {
            for (const char *pose : {"", "-hurt", "-angry"})
                names.append(name + u'-' + QString::number(boss) + pose);
        }
        if (kind != Kind::Boss)
            names.append(name);
        if (hasShutPicture(kind))
            names.append(name + "-shut");
    }
    QVariantList list;
    for (const auto &[size, names] : bySize)
        list.append(QVariantMap{{"size", size}, {"names", names}});
    return list;
}

QPointF SpellsGhosts::locate(QPointF place) const
{
    const auto ghost = int(place.x());
    return ghost == Wizard ? wizard() : m_stagehand.placeOf(ghost).to<QPointF>();
}

void SpellsGhosts::show(const State &state, std::optional<int> elapsedMs)
{
    const QPointF before = wizard();
    m_stagehand.arrange(state, elapsedMs);
    if (wizard() != before)
        emit wizardMoved();

    for (int i = 0; i < std::ssize(m_rows); ++i) {
        const Row row = rowOf(state, i);
        QList<int> roles;
        for (int role = 0; role < std::ssize(row); ++role) {
            if (std::exchange(m_rows[i][role], row[role]) != row[role])
                roles.append(PictureRole + role);
        }
        if (!roles.isEmpty())
            emit dataChanged(index(i), index(i), roles);
    }
}

SpellsGhosts::Row SpellsGhosts::emptyRow()
{
    return {QString(),
            bodySize(Kind::Wisp),
            QPointF(),
            QVariantList(),
            1,
            0,
            int(Banished),
            1.0,
            0.0,
            0.0,
            1.0,
            QPointF(),
            false};
}

SpellsGhosts::Row SpellsGhosts::rowOf(const State &state, int index) const
{
    if (index >= std::ssize(state.ghosts) || !isSeen(state.ghosts[index]))
        return emptyRow();

    const Ghost &ghost = state.ghosts[index];
    QVariantList queue;
    const int shown = shownOf(state, ghost);
    for (int i = 0; wantedBy(state, ghost) != 0 && i < std::ssize(ghost.queue); ++i)
        queue.append(int(i < shown ? ghost.queue[i] : Symbol::None));
    const bool pair = trickOf(state, ghost) == Kind::Duet;
    const bool tied = ghost.kind == Kind::Lover && ghost.partner < index && !ghost.queue.empty();
    const Vec2 place = m_stagehand.placeOf(index);
    return {pictureOf(state, ghost),
            bodySize(ghost.kind),
            place.to<QPointF>(),
            queue,
            pair ? 2 : 1,
            int(pair && ghost.heldMs > 0 ? ghost.held : Symbol::None),
            int(moodOf(state, ghost)),
            double(timeLeftOf(state, ghost)),
            double(trickLeft(state, ghost)),
            std::max(0.0, 1 - double(ghost.hitMs) / lingerMs(ghost)),
            swellOf(state, ghost),
            (tied ? m_stagehand.placeOf(ghost.partner) - place : Vec2()).to<QPointF>(),
            ghost.kind == Kind::Boss};
}
