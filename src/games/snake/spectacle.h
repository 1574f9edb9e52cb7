#pragma once

#include "games/snake/rules/state.h"
#include "render/batch.h"

namespace snake {

/// What a world's last stage draws over its board, from the sheet shapes.svg. All of it is thin or
/// sheer, so that it hides nothing.
struct Overlay
{
    const State &state;
    Vec2 right;    ///< On the screen.
    float seconds; ///< Always 0 where nothing may move.
    float age;     ///< Of the spectacle, in seconds.

    void draw(Batch &batch) const;

private:
    Vec2 size() const { return {float(state.board.columns), float(state.board.rows)}; }
    Vec2 middle() const { return size() / 2 - Vec2{0.5F, 0.5F}; }
    bool isOnBoard(Vec2 place) const;
    void wash(Batch &batch, Tint tint) const;
    /// Calls `drawOne` with a place, and how far from 0 to 1 each thing is in its fall.
    void shower(int count, float fallSeconds, float cells, auto drawOne) const;

    void drawStorm(Batch &batch) const;
    void drawAlarm(Batch &batch) const;
    void drawQuake(Batch &batch) const;
    void drawShatter(Batch &batch) const;
};

} // namespace snake
