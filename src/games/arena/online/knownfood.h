#pragma once

#include "games/arena/online/messages.h"

#include <span>

namespace arena::online {

/// The food that one client has been told of. What is eaten or dropped nearby is told at once.
/// What only comes into view, or leaves it, waits for a survey of all the food: one for every
/// update would be a third of a server's work.
class KnownFood
{
public:
    static constexpr float SurveyEvery = 54; ///< Units that the centre moves.
    static constexpr int MostUpdatesApart = 10;

    /// `meals` are those since the last call.
    void addTo(Update &update, const State &state, std::span<const Changes::Meal> meals,
               Vec2 centre, float reach);

private:
    void survey(Update &update, const State &state, Vec2 centre, float reach);

    std::vector<std::uint32_t> m_ids; ///< In rising order, as in the state.
    std::uint32_t m_nextId = 0;       ///< The state's, at the last call.
    Vec2 m_surveyedAt;
    int m_surveyDue = 0;
};

} // namespace arena::online
