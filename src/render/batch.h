#pragma once

#include "core/vec2.h"

#include <cstdint>
#include <vector>

/// A colour with its alpha multiplied in. With no alpha left, it adds light instead of covering.
struct Tint
{
    std::uint8_t red = 255, green = 255, blue = 255, alpha = 255;

    static constexpr Tint of(std::uint32_t rgb)
    {
        return {std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)};
    }

    constexpr Tint faded(float opacity) const
    {
        const int share = int(256 * std::clamp(opacity, 0.0F, 1.0F));
        const auto part = [share](int value) { return std::uint8_t(value * share >> 8); };
        return {part(red), part(green), part(blue), part(alpha)};
    }

    constexpr Tint glowing() const { return {red, green, blue, 0}; }
};

/// The sprites of one frame, back to front, in the scene's units. Those out of view are dropped.
class Batch
{
public:
    /// A sheet is a square of this many pictures each way, numbered row by row.
    static constexpr int SheetCells = 5;

    struct Vertex
    {
        Vec2 position;
        Vec2 inSheet;
        Tint tint;
    };

    /// Starts a frame whose view has this centre and half size, and `zoom` pixels to the unit.
    void begin(Vec2 centre, Vec2 halfSize, float zoom)
    {
        m_centre = centre;
        m_halfSize = halfSize;
        m_zoom = zoom;
        m_count = 0;
    }

    Vec2 centre() const { return m_centre; }
    Vec2 halfSize() const { return m_halfSize; }
    float zoom() const { return m_zoom; }

    bool sees(Vec2 point, float radius) const
    {
        return std::abs(point.x - m_centre.x) <= m_halfSize.x + radius
            && std::abs(point.y - m_centre.y) <= m_halfSize.y + radius;
    }

    /// A square sprite whose right-hand side faces `facing`, a unit vector.
    void add(auto picture, Vec2 position, float halfSize, Tint tint, Vec2 facing = {1, 0})
    {
        addBox(int(picture), position, facing * halfSize, facing.perpendicular() * halfSize, tint);
    }

    /// A sprite stretched from one point to another.
    void addLine(auto picture, Vec2 from, Vec2 to, float halfWidth, Tint tint)
    {
        const Vec2 along = (to - from) / 2;
        addBox(int(picture), from + along, along, along.unit().perpendicular() * halfWidth, tint);
    }

    /// Four for each sprite, in pixels from the view's top-left.
    const Vertex *vertices() const { return m_vertices.data(); }
    int spriteCount() const { return int(m_count / 4); }

private:
    void addBox(int picture, Vec2 position, Vec2 right, Vec2 down, Tint tint)
    {
        if (!sees(position,
                  std::max(std::abs(right.x) + std::abs(down.x),
                           std::abs(right.y) + std::abs(down.y))))
            return;
        if (m_count == m_vertices.size())
            m_vertices.resize(std::max<std::size_t>(1024, 2 * m_count));

        // The outer sixteenth of each cell is a margin, so that smoothing never reads a neighbour.
        constexpr float Cell = 1.0F / SheetCells;
        constexpr float Side = Cell * 7 / 8;
        const int row = picture / SheetCells;
        const Vec2 corner =
            Vec2{float(picture % SheetCells), float(row)} * Cell + Vec2{Cell, Cell} / 16;
        const Vec2 at = (position - m_centre + m_halfSize) * m_zoom;
        right = right * m_zoom;
        down = down * m_zoom;
        Vertex *vertex = &m_vertices[m_count];
        vertex[0] = {at - right - down, corner, tint};
        vertex[1] = {at + right - down, corner + Vec2{Side, 0}, tint};
        vertex[2] = {at - right + down, corner + Vec2{0, Side}, tint};
        vertex[3] = {at + right + down, corner + Vec2{Side, Side}, tint};
        m_count += 4;
    }

    Vec2 m_centre;
    Vec2 m_halfSize;
    float m_zoom = 1;
    std::vector<Vertex> m_vertices;
    std::size_t m_count = 0;
};
