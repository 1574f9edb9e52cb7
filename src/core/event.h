#pragma once

#include "core/vec2.h"

#include <type_traits>
#include <vector>

/// Something that happened in a step, in any game. Each game lists its own in an enum EventId, and
/// says there what `amount` and `subject` mean.
struct Event
{
    /// Holds any game's EventId.
    struct Id
    {
        template <typename Enum>
        constexpr Id(Enum id, std::enable_if_t<std::is_enum_v<Enum>> * = nullptr)
            : index(std::size_t(id))
        { }

        bool operator==(const Id &) const = default;

        std::size_t index;
    };

    Id id;
    Vec2 place;
    int amount = 0;
    int subject = 0;
    int seat = 0;
};

using Events = std::vector<Event>;

/// The first with this id, or null.
inline const Event *findEvent(const Events &events, Event::Id id)
{
    const auto event = std::ranges::find(events, id, &Event::id);
    return event == events.end() ? nullptr : &*event;
}
