#include "games/arena/online/knownfood.h"

namespace arena::online {
namespace {

/// Known food stays so this much further out, or it would be sent again and again.
constexpr float KeptBeyond = 150;

bool isWithin(const Food &food, Vec2 centre, float reach)
{
    return (food.position - centre).lengthSquared() < reach * reach;
}

} // namespace

void KnownFood::addTo(Update &update, const State &state, std::span<const Changes::Meal> meals,
                      Vec2 centre, float reach)
{
    update.newFood.reserve(32);
    update.goneFood.reserve(32);
    for (const Changes::Meal &meal : meals) {
        if (!isWithin(meal.food, centre, reach + KeptBeyond))
            continue;
        if (const auto id = std::ranges::lower_bound(m_ids, meal.food.id);
            id != m_ids.end() && *id == meal.food.id) {
            update.goneFood.push_back({U16(*id), U8(meal.snake)});
            m_ids.erase(id);
        }
    }

    const std::uint32_t firstNew = std::exchange(m_nextId, state.nextFoodId);
    if (--m_surveyDue <= 0 || distance(centre, m_surveyedAt) > SurveyEvery) {
        survey(update, state, centre, reach);
        return;
    }
    for (auto food = std::ranges::lower_bound(state.food, firstNew, {}, &Food::id);
         food != state.food.end(); ++food) {
        if (isWithin(*food, centre, reach)) {
            update.newFood.push_back(Update::NewFood::of(*food));
            m_ids.push_back(food->id);
        }
    }
}

void KnownFood::survey(Update &update, const State &state, Vec2 centre, float reach)
{
    m_surveyedAt = centre;
    m_surveyDue = MostUpdatesApart;

    // Sifted without a branch, which the processor would often guess wrong.
    thread_local std::vector<const Food *> nearby;
    nearby.resize(state.food.size());
    const Food **end = nearby.data();
    for (const Food &food : state.food) {
        *end = &food;
        end += isWithin(food, centre, reach + KeptBeyond);
    }

    const std::vector<std::uint32_t> before = m_ids;
    const auto forget = [&](std::uint32_t id) { update.goneFood.push_back({U16(id), Nobody}); };
    m_ids.clear();
    auto known = before.begin();
    for (const Food *food : std::span(nearby.data(), end)) {
        for (; known != before.end() && *known < food->id; ++known)
            forget(*known);
        if (known != before.end() && *known == food->id)
            ++known;
        else if (isWithin(*food, centre, reach))
            update.newFood.push_back(Update::NewFood::of(*food));
        else
            continue;
        m_ids.push_back(food->id);
    }
    std::for_each(known, before.end(), forget);
}

} // namespace arena::online
