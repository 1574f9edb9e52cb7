#pragma once

#include "games/spells/rules/state.h"

#include <QRectF>

#include <optional>

namespace spells {

/// In dp.
float bodySize(Kind kind);
/// How long it flinches from a hit, or takes to vanish.
int lingerMs(const Ghost &ghost);
bool isSeen(const Ghost &ghost);
/// From 1 to 0, on one scale for every ghost.
float timeLeftOf(const State &state, const Ghost &ghost);

/// Gives the wizard and the ghosts their places, in dp. Ghosts come along the field's length, and
/// the less time one leaves, the nearer it is. They make way for each other's symbols.
class Stagehand
{
public:
    /// After that much play. Without any, everything is put straight in its place.
    void arrange(const State &state, std::optional<int> elapsedMs);

    Vec2 wizard() const { return m_wizard; }
    Vec2 placeOf(int ghost) const { return m_places.at(ghost); }
    /// Its symbols and its body.
    QRectF boxOf(const State &state, int ghost) const;

    QRectF field{0, 0, 360, 560};
    bool mirrored = false;

private:
    bool isWide() const { return field.width() > field.height(); }
    Vec2 forward() const;
    Vec2 goalOf(const State &state, const Ghost &ghost) const;
    Vec2 entranceOf(const State &state, int ghost) const;
    void keepApart(const State &state, float firmness);

    Vec2 m_wizard;
    std::array<Vec2, tuning.mostGhosts> m_places;
    std::array<bool, tuning.mostGhosts> m_entered{};
};

} // namespace spells
