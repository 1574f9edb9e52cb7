#pragma once

#include "core/event.h"

inline bool has(const Events &events, Event::Id id)
{
    return findEvent(events, id) != nullptr;
}

/// -1 if there is no such event.
inline int amountOf(const Events &events, Event::Id id)
{
    const Event *event = findEvent(events, id);
    return event ? event->amount : -1;
}
