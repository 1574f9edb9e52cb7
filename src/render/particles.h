#pragma once

#include "core/random.h"
#include "render/batch.h"

/// Sparks that fly, slow down and fade. They are only for show: no rule sees them, and none is
/// saved.
class Particles
{
public:
    static constexpr std::size_t Most = 1500;

    struct Burst
    {
        int picture = 0;
        Vec2 position;
        Tint tint;
        int count = 1;
        float speed = 0; ///< Of the fastest, in units a second.
        float halfSize = 3;
        float growth = -1; ///< Over its life, as a share of halfSize.
        float seconds = 0.5F;
        Vec2 drift; ///< Added to every velocity.
    };

    /// Bursts that would pass Most are cut short.
    void add(const Burst &burst);
    void step(float seconds);
    void clear() { m_particles.clear(); }

    /// As they were `lag` seconds before the last step.
    void draw(Batch &batch, float lag) const;

private:
    struct Particle
    {
        Burst burst;
        Vec2 velocity;
        Vec2 facing;
        float age = 0;
    };

    std::vector<Particle> m_particles;
    Random m_random;
};
