#pragma once

#include "games/drift/rules/events.h"
#include "games/drift/rules/state.h"
#include "render/particles.h"

namespace drift {

/// Draws a state, and keeps what is only for show: debris, shock waves and the ship's wake.
class Scene
{
public:
    void clear() { *this = {}; }
    void step(const State &state, const Events &events);

    /// Shows the state as it was `lag` seconds before its last step, with or without a `flame`.
    void draw(Batch &batch, const State &state, float lag, bool flame) const;

private:
    struct Shock
    {
        Vec2 centre;
        float radius = 0;
        Tint tint;
        float age = 0; ///< From 0 to 1.
    };

    /// A blast that is yet to be shown.
    struct Echo
    {
        Vec2 place;
        Tint tint;
        int wait = 0; ///< Steps.
    };

    void show(const State &state, const Event &event);
    void scatterEchoes(Vec2 place, float reach, int count, std::array<Tint, 2> tints);
    void burst(Vec2 place, float size, Tint tint);
    void flash(Vec2 place, float radius, Tint tint, float seconds);
    void sparkle(Vec2 place, int count, float speed, Tint tint);

    std::vector<Shock> m_shocks;
    std::vector<Echo> m_echoes;
    Particles m_debris;
    Random m_random;
    float m_bossFlash = 0; ///< From 1 at a hit, to 0.
};

} // namespace drift
