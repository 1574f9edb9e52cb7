#pragma once

#include "games/arena/rules/state.h"
#include "render/particles.h"

namespace arena {

/// Turns a state into sprites, and keeps what is only for show: the camera, food on its way into
/// a mouth, and sparks.
class Scene
{
public:
    /// The pictures of qml/games/arena/art/sprites.svg.
    enum Picture { Disc, Segment, Pellet, Glow, Eyes, Pupils, Halo, Solid, Rim, Crown };

    /// `state` must outlive the scene, and stay in one place.
    void reset(const State *state, int self);

    /// Call after each step of the state.
    void step(const Changes &changes);

    /// The present is `blend` of the way from the last step but one to the last.
    void setBlend(float blend) { m_lag = (1 - blend) * StepSeconds; }

    /// What the player's eyes and glow show, ahead of the step that takes it.
    void setIntent(Command intent) { m_intent = intent; }

    Vec2 headOf(const Snake &snake) const
    {
        return snake.along(snake.alive ? snake.speed() * m_lag : 0);
    }
    Vec2 camera() const { return headOf(m_state->snakes[m_self]); }
    float sight() const { return m_sight; }

    void draw(Batch &batch) const;
    /// The arena as a disc of radius 1.
    void drawMap(Batch &batch) const;

    static void drawSnake(Batch &batch, const Snake &snake, float lag, Command intent);

private:
    struct Swallow
    {
        Changes::Meal meal;
        float progress = 0;
    };

    void drawFood(Batch &batch, const Food &food, Vec2 position, float scale) const;
    void drawWall(Batch &batch) const;

    const State *m_state = nullptr;
    int m_self = 0;
    float m_lag = 0;
    float m_sight = 0;
    Command m_intent;
    std::vector<Swallow> m_swallows;
    Particles m_sparks;
};

} // namespace arena
