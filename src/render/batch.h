#pragma once

#include "core/vec2.h"

#include <array>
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

    /// The texture holds the sheet at several sizes, and a sprite is taken from the smallest that
    /// is sharp enough. Mipmaps would do the same, but a software renderer takes over a tenth of a
    /// second to make them.
    struct Copy
    {
        int x, y;
        int cell; ///< In pixels.
    };
    static constexpr std::array<Copy, 4> Copies{
        {{0, 0, 128}, {640, 0, 64}, {640, 320, 32}, {800, 320, 16}}};
    static constexpr int TextureWidth = 960;
    static constexpr int TextureHeight = 640;

    struct Vertex
    {
        Vec2 position;
        Vec2 inSheet;
        Tint tint;
    };

    /// Starts a frame whose view has this centre and half size, and `zoom` pixels to the unit.
    void begin(Vec2 centre, Vec2 halfSize, float zoom, float devicePixelRatio = 1)
    {
        m_detail = 2 * zoom * devicePixelRatio;
        m_centre = centre;
        m_halfSize = halfSize;
        m_zoom = zoom;
        m_count = 0;
    }

    Vec2 centre() const { return m_centre; }
    Vec2 halfSize() const { return m_halfSize; }
    float zoom() const { return m_zoom; }
    /// How much to enlarge what would be a speck in a small window: from 1 to `most`.
    float boost(float most) const { return std::clamp(0.62F / m_zoom, 1.0F, most); }

    bool sees(Vec2 point, float radius) const
    {
        return std::abs(point.x - m_centre.x) <= m_halfSize.x + radius
            && std::abs(point.y - m_centre.y) <= m_halfSize.y + radius;
    }

    /// A square sprite whose right-hand side faces `facing`, a unit vector.
    void add(auto picture, Vec2 position, float halfSize, Tint tint, Vec2 facing = {1, 0})
    {
        addBox(int(picture), position, facing * halfSize, facing.perpendicular() * halfSize,
               halfSize, tint);
    }

    /// A sprite stretched from one point to another.
    void addLine(auto picture, Vec2 from, Vec2 to, float halfWidth, Tint tint)
    {
        const Vec2 along = (to - from) / 2;
        addBox(int(picture), from + along, along, along.unit().perpendicular() * halfWidth,
               halfWidth, tint);
    }

    /// Four for each sprite, in pixels from the view's top-left.
    const Vertex *vertices() const { return m_vertices.data(); }
    int spriteCount() const { return int(m_count / 4); }

private:
    void addBox(int picture, Vec2 position, Vec2 right, Vec2 down, float halfSize, Tint tint)
    {
        if (!sees(position,
                  std::max(std::abs(right.x) + std::abs(down.x),
                           std::abs(right.y) + std::abs(down.y))))
            return;
        if (m_count == m_vertices.size())
            m_vertices.resize(std::max<std::size_t>(1024, 2 * m_count));

        // The outer sixteenth of each cell is a margin, so that smoothing never reads a neighbour.
        const float pixels = halfSize * m_detail;
        const Copy &copy = Copies[(pixels < 66) + (pixels < 33) + (pixels < 16)];
        constexpr Vec2 Texel{1.0F / TextureWidth, 1.0F / TextureHeight};
        const int margin = copy.cell / 16;
        const int left = copy.x + picture % SheetCells * copy.cell + margin;
        const int top = copy.y + picture / SheetCells * copy.cell + margin;
        const Vec2 corner{float(left) * Texel.x, float(top) * Texel.y};
        const Vec2 side = Texel * float(copy.cell - 2 * margin);
        const Vec2 at = (position - m_centre + m_halfSize) * m_zoom;
        right = right * m_zoom;
        down = down * m_zoom;
        Vertex *vertex = &m_vertices[m_count];
        vertex[0] = {at - right - down, corner, tint};
        vertex[1] = {at + right - down, corner + Vec2{side.x, 0}, tint};
        vertex[2] = {at - right + down, corner + Vec2{0, side.y}, tint};
        vertex[3] = {at + right + down, corner + side, tint};
        m_count += 4;
    }

    Vec2 m_centre;
    Vec2 m_halfSize;
    float m_zoom = 1;
    float m_detail = 2; ///< Device pixels across a sprite, for each unit of its half size.
    std::vector<Vertex> m_vertices;
    std::size_t m_count = 0;
};
