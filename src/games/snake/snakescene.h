#pragma once

#include "games/snake/figure.h"
#include "games/snake/rules/rules.h"
#include "render/particles.h"

namespace snake {

/// Turns a round into three layers of sprites, in cells from the middle of the top-left one.
class Scene
{
public:
    /// The rules must outlive it.
    explicit Scene(const Rules &rules)
        : m_rules(rules)
    { }

    /// On the LCD nothing glides or sparkles, and the grid shows the snakes.
    bool lcd = false;
    /// Nothing moves but what the rules move.
    bool calm = false;
    /// The way that is right on the screen, by which pictures stand upright on a turned board.
    Vec2 right{1, 0};
    /// Of a step, since the last.
    float blend = 0;

    void clear();
    void step(const Events &events);
    /// Lets time pass for what is only for show, as step() does.
    void age(float seconds);
    /// The round is over, and its crash or its cheer has yet to be seen out.
    bool lingers() const;

    void drawGround(Batch &batch) const;
    void drawThings(Batch &batch) const;
    /// With the sparks and the darkness.
    void drawSnakes(Batch &batch) const;

private:
    const State &state() const { return m_rules.state(); }
    /// How far the snake has come in its move, and anything else in a step of so many ticks.
    float moveProgress() const;
    float stepProgress(int ticks) const;

    void drawItem(Batch &batch, const Item &item) const;
    void drawOpenEdges(Batch &batch) const;
    void drawWaysOut(Batch &batch) const;
    void drawDizziness(Batch &batch, Vec2 head) const;
    /// For what bobs and spins: it stands still on the LCD, and when all is to be calm.
    float clock() const { return lcd || calm ? 0 : m_seconds; }
    /// The nearest thing to eat, as the snake's eyes see it; NoCell if there is none.
    Cell craving(bool cherriesToo = true) const;
    Mood mood() const;
    /// How many cells behind the head the wave of a win has come.
    float cheerReach() const;
    Figure player() const;
    Figure twinOf(Figure figure) const;
    Figure rivalFigure() const;
    void drawDarkness(Batch &batch, Vec2 head) const;
    void drawGlints(Batch &batch) const;
    void drawStreakRing(Batch &batch) const;

    /// What is being swallowed or delivered in this move.
    struct Morsel
    {
        Picture picture;
        Vec2 place;
    };

    const Rules &m_rules;
    Particles m_sparks;
    std::vector<Morsel> m_morsels;
    std::vector<int> m_meals;
    Cell m_left = NoCell;   ///< By the tail, in this move.
    bool m_gliding = false; ///< A move has been seen since the snake last stood.
    float m_seconds = 0;
    float m_appleAge = 1; ///< In seconds, as is the next.
    float m_stopAge = 9;  ///< Of the last bump, crash or win.
    float m_spectacleAge = 1;
};

} // namespace snake
