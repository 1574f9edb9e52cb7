#pragma once

#include "games/blaster/bosses.h"
#include "games/blaster/fabric.h"
#include "games/blaster/looks.h"
#include "render/particles.h"

namespace blaster {

/// The back layer of the picture: all that lies under the ships. It keeps the sparks and the floor.
class Scene
{
public:
    void clear();
    void step(const Rules &rules, const Events &events);
    void draw(Batch &batch, const Moment &moment) const;
    const std::optional<Wreck> &wreck() const { return m_wreck; }

private:
    void stepWreck(Wreck &wreck);
    void answer(const Event &event);

    Particles m_sparks;
    Fabric m_floor;
    std::optional<Wreck> m_wreck;
};

} // namespace blaster
