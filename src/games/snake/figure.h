#pragma once

#include "games/snake/pictures.h"
#include "games/snake/rules/board.h"
#include "render/batch.h"

#include <span>

namespace snake {

inline Vec2 vectorOf(Direction direction)
{
    return std::array<Vec2, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[int(direction)];
}

enum class Mood { Content, Blinking, Alarmed, Dazed, Joyful };

/// A snake as it glides from cell to cell, drawn from the sheet shapes.svg.
struct Figure
{
    const Board &board;
    std::vector<Cell> cells; ///< Head first, and last the one that the tail is leaving, if any.
    bool tailMoves = false;
    float progress = 1; ///< Of the head, from the second cell to the first.
    Skin skin;
    Vec2 down;                  ///< On the screen, for the shadow.
    Vec2 gaze;                  ///< Where the pupils point.
    std::span<const int> meals; ///< How many cells behind the head each is.
    float gape = 0;
    float tongue = 0;
    Mood mood = Mood::Content;
    Vec2 recoil;      ///< How far the head is thrown from its place.
    float sheen = -9; ///< How many cells behind the head a band of gold is.

    void draw(Batch &batch) const;

    /// The point so many cells behind the head.
    Vec2 pointAt(float behind) const;

private:
    Vec2 onLinks(float index) const;
    float radiusAt(float behind, float length) const;
    void drawHead(Batch &batch) const;
    void drawSpines(Batch &batch, float length) const;
    void drawRegalFace(Batch &batch, Vec2 head, Vec2 ahead) const;
    void drawEye(Batch &batch, Vec2 eye) const;
};

} // namespace snake
