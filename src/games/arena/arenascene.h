#pragma once

#include "games/arena/figure.h"
#include "games/arena/rules/state.h"
#include "render/particles.h"

namespace arena {

/// Turns a state into sprites, and keeps what is only for show: the camera, food on its way into
/// a mouth and down a body, bursting bodies, and sparks.
class Scene
{
public:
    /// `state` must outlive the scene, and stay in one place. Other people drive `friends`.
    void reset(const State *state, int self, std::vector<int> friends);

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
    Vec2 camera() const { return headOf(own()); }
    float sight() const { return m_sight; }

    Wardrobe::Skin skinOf(int index) const;

    void draw(Batch &batch) const;
    /// Those of giants, which have a sheet of their own.
    void drawFaces(Batch &batch) const;
    /// The arena as a disc of radius 1.
    void drawMap(Batch &batch) const;

private:
    struct Swallow
    {
        Changes::Meal meal;
        float progress = 0;
    };

    struct Corpse
    {
        Snake body;
        Wardrobe::Skin skin;
        float burst = 0;
    };

    const Snake &own() const { return m_state->snakes[m_self]; }
    float wantedSight() const;
    void stepMeals(const Changes &changes);
    void stepDeaths(const Changes &changes);
    void explode(Vec2 place, Tint tint, float size);
    void shatter(Vec2 place);
    void drawSnake(Batch &batch, int index) const;

    const State *m_state = nullptr;
    int m_self = 0;
    std::vector<int> m_friends;
    float m_lag = 0;
    float m_sight = 0;
    Command m_intent;
    std::vector<Swallow> m_swallows;
    std::vector<float> m_gulps;
    std::vector<Corpse> m_corpses;
    Particles m_sparks;
};

} // namespace arena
