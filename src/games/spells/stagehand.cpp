#include "games/spells/stagehand.h"

#include "games/spells/rules/bosses.h"
#include "games/spells/rules/tricks.h"

namespace spells {
namespace {

// As Glyphs.qml draws them.
constexpr float PlateHeight = 46;
constexpr float GlyphWidth = 23;
constexpr float PlateMargin = 22;

constexpr float WizardReach = 34;
constexpr float HorizonStrokes = 9; ///< A ghost that leaves more time stays at the edge.

float plateWidthOf(const Ghost &ghost)
{
    return PlateMargin * (ghost.kind == Kind::Duet || ghost.kind == Kind::Boss ? 1.5F : 1)
        + GlyphWidth * float(ghost.queue.size());
}

/// How far a box must move to lie within the field.
Vec2 wayInto(const QRectF &field, const QRectF &box)
{
    return {float(std::max(0.0, field.left() - box.left())
                  + std::min(0.0, field.right() - box.right())),
            float(std::max(0.0, field.top() - box.top())
                  + std::min(0.0, field.bottom() - box.bottom()))};
}

QRectF boxAt(Vec2 place, const Ghost &ghost)
{
    const float size = bodySize(ghost.kind);
    const float width = std::max(plateWidthOf(ghost), 0.8F * size);
    return {place.x - width / 2, place.y - size / 2 - PlateHeight, width,
            PlateHeight + 0.9F * size};
}

} // namespace

float bodySize(Kind kind)
{
    switch (kind) {
    case Kind::Boss:
        return 172;
    case Kind::Brute:
    case Kind::Warden:
        return 80;
    case Kind::Imp:
    case Kind::Acorn:
        return 50;
    default:
        return 62;
    }
}

int lingerMs(const Ghost &ghost)
{
    return ghost.kind == Kind::Boss && ghost.queue.empty() ? tuning.bossFallMs : tuning.fadeMs;
}

bool isSeen(const Ghost &ghost)
{
    return ghost.ageMs >= 0 && (!ghost.queue.empty() || ghost.hitMs < lingerMs(ghost));
}

float timeLeftOf(const State &state, const Ghost &ghost)
{
    return std::clamp(float(ghost.msToArrival()) / float(state.strokes(HorizonStrokes)), 0.0F,
                      1.0F);
}

void Stagehand::arrange(const State &state, std::optional<int> elapsedMs)
{
    const auto share = [&](float halfLifeMs) {
        return elapsedMs ? 1 - std::exp2(-float(*elapsedMs) / halfLifeMs) : 1;
    };
    // He backs away from a boss. In a tall field he always does, since the hand covers what is
    // below.
    const float back = state.boss() ? 0.3F : isWide() ? 0 : state.learning() ? 0.05F : 0.22F;
    const auto length = float(std::max(field.width(), field.height()));
    m_wizard = lerp(m_wizard, Vec2::of(field.center()) + Vec2{0, 24} - forward() * (back * length),
                    share(200));

    for (int i = 0; i < tuning.mostGhosts; ++i) {
        const bool haunting = i < std::ssize(state.ghosts) && state.ghosts[i].haunting();
        if (std::exchange(m_entered[i], haunting) != haunting && haunting)
            m_places[i] = entranceOf(state, i);
        if (haunting)
            m_places[i] = lerp(m_places[i], goalOf(state, state.ghosts[i]), share(130));
    }
    constexpr int Passes = 12;
    for (int pass = 0; pass < (elapsedMs ? 1 : 5) * Passes; ++pass)
        keepApart(state, share(12));
}

QRectF Stagehand::boxOf(const State &state, int ghost) const
{
    return boxAt(m_places.at(ghost), state.ghosts.at(ghost));
}

/// Where bosses come from: above, or the side that the drawing hand is not on.
Vec2 Stagehand::forward() const
{
    return isWide() ? Vec2{mirrored ? 1.0F : -1.0F, 0} : Vec2{0, -1};
}

Vec2 Stagehand::goalOf(const State &state, const Ghost &ghost) const
{
    const bool boss = ghost.kind == Kind::Boss;
    const bool behind =
        isWide() && !state.boss() && state.lesson == Symbol::None && std::cos(ghost.angle) < 0;
    const float across = std::asin(std::sin(ghost.angle)) / (Pi / 2);
    // An escort comes in from the flanks, since it could not pass its boss.
    const Vec2 way = boss ? forward()
        : state.boss() && ghost.kind != Kind::Acorn
        ? forward() * (0.6F * std::abs(across) - 0.2F)
            + forward().perpendicular() * std::copysign(1.0F, across)
        : forward() * (behind ? -1.0F : 1.0F) + forward().perpendicular() * across;

    Vec2 edge = Vec2::of(field.center())
        + Vec2{way.x * float(field.width()), way.y * float(field.height())} / 2;
    edge += wayInto(field, boxAt(edge, ghost));
    if (boss && !isWide())
        edge = lerp(edge, m_wizard, 0.18F); // Down from the sky.
    if (boss && bossOf(state) == BossId::Oak)
        return edge;

    // They close in as a fan, and from below the symbols come first.
    const Vec2 fan = isWide() || boss ? Vec2() : forward().perpendicular() * (1.5F * across);
    const Vec2 out = ((edge - m_wizard).unit() + fan).unit();
    const Vec2 near = m_wizard
        + out * (WizardReach + 0.4F * bodySize(ghost.kind) + std::max(0.0F, out.y) * PlateHeight);
    return lerp(near, edge, timeLeftOf(state, ghost));
}

Vec2 Stagehand::entranceOf(const State &state, int ghost) const
{
    const Ghost &own = state.ghosts[ghost];
    const Ghost &parent = state.ghosts[own.partner];
    if (own.kind == Kind::Acorn
        || (parent.kind == Kind::Twin && parent.queue.empty() && isSeen(parent)))
        return m_places[own.partner];
    return goalOf(state, own);
}

void Stagehand::keepApart(const State &state, float firmness)
{
    for (int i = 0; i < std::ssize(state.ghosts); ++i) {
        if (!m_entered[i])
            continue;
        for (int j = 0; j < i; ++j) {
            const QRectF both = m_entered[j] ? boxOf(state, i) & boxOf(state, j) : QRectF();
            if (both.isEmpty())
                continue;
            const Vec2 apart = Vec2::of(boxOf(state, i).center() - boxOf(state, j).center());
            // Of a row that is too long for a tall field, one must drop to the next.
            const QRectF span = boxOf(state, i) | boxOf(state, j);
            const bool jammed =
                !isWide() && (span.left() < field.left() - 1 || span.right() > field.right() + 1);
            const Vec2 push = both.width() < both.height() && !jammed
                ? Vec2{std::copysign(float(both.width()), apart.x), 0}
                : Vec2{0, std::copysign(float(both.height()), apart.y)};
            // The one with more time gives way more, and a boss hardly at all.
            const float yielding = state.ghosts[j].kind == Kind::Boss           ? 0.9F
                : state.ghosts[i].msToArrival() > state.ghosts[j].msToArrival() ? 0.75F
                                                                                : 0.25F;
            m_places[i] += push * (firmness * yielding);
            m_places[j] += push * (firmness * (yielding - 1));
        }
    }
    for (int i = 0; i < std::ssize(state.ghosts); ++i) {
        if (m_entered[i])
            m_places[i] += wayInto(field, boxOf(state, i)) * firmness;
    }
}

} // namespace spells
