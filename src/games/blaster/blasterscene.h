#pragma once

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

private:
    void answer(const Event &event);

    Particles m_sparks;
    Fabric m_floor;
};

} // namespace blaster
