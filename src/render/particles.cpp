#include "render/particles.h"

void Particles::add(const Burst &burst)
{
    for (int i = 0; i < burst.count && m_particles.size() < Most; ++i) {
        const Vec2 facing =
            burst.speed > 0 ? Vec2::fromAngle(m_random.between(-Pi, Pi)) : Vec2{1, 0};
        m_particles.push_back(
            {burst, burst.drift + facing * (burst.speed * m_random.between(0.25F, 1)), facing});
        m_particles.back().burst.seconds *= m_random.between(0.7F, 1);
    }
}

void Particles::step(float seconds)
{
    const float kept = std::exp(-3 * seconds);
    for (Particle &particle : m_particles) {
        particle.velocity = particle.velocity * kept;
        particle.burst.position += particle.velocity * seconds;
        particle.age += seconds;
    }
    std::erase_if(m_particles,
                  [](const Particle &particle) { return particle.age >= particle.burst.seconds; });
}

void Particles::draw(Batch &batch, float lag) const
{
    for (const auto &[burst, velocity, facing, age] : m_particles) {
        const float spent = std::max(0.0F, age - lag) / burst.seconds;
        batch.add(burst.picture, burst.position - velocity * std::min(lag, age),
                  burst.halfSize * (1 + burst.growth * spent), burst.tint.faded(1 - spent * spent),
                  facing);
    }
}
