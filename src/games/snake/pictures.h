#pragma once

#include "games/snake/rules/terms.h"

#include <cstdint>

namespace snake {

/// Of the sheets things.svg and things-lcd.svg. Variants follow their first.
enum class Picture {
    Apple,
    Cherries,
    Mouse,
    Poison,
    Crate,
    Key,
    Plate = Key + 4,
    Door,
    Lamp = Door + 4,
    Cracked,
    Pit,
    Spikes,
    RaisedSpikes,
    Saw,
    Ghost,
    Portal,
    Warning = Portal + 2,
};

/// Of shapes.svg.
enum class Shape {
    Disc,
    Square,
    Cross,
    Tongue,
    Spark,
    Diamond,
    Ring,
    Chevron,
    Beam,
    Rock,
    Shard,
    Crown,
    Horn
};

/// Of each world's row in ground.svg.
enum class Ground { Wall, RareWall, Litter, OtherLitter, Tile };

struct Skin
{
    std::uint32_t body, edge, marks;
    Shape mark = Shape::Disc;
    float girth = 1;
    bool regal = false; ///< It has a crown, horns, fangs, spines and burning eyes.
};

struct Palette
{
    std::uint32_t lightTile, darkTile;
    std::uint32_t ink; ///< Stands out on those.
    Skin snake;
};

inline constexpr Palette Palettes[WorldCount] = {
    {0xA9DC62, 0x9DD357, 0x1B1433, {0x5B6CFF, 0x2A2C94, 0xB9C6FF}},
    {0x434B78, 0x3B426C, 0xFFF3B0, {0x6FE36A, 0x14522B, 0xE4FF9A}},
    {0xEBC68C, 0xE3BB7E, 0x1B1433, {0x14A8A0, 0x08504F, 0xB5FFF0}},
    {0x37508A, 0x31487E, 0xFFF3B0, {0xFFD54A, 0x8A5208, 0xFFF8D6}},
    {0xD3CBFA, 0xC8BEF6, 0x1B1433, {0x3550F0, 0x181A66, 0xB9C6FF}},
};
inline constexpr Skin TwinSkin{0xFF8AD0, 0x8E2A6C, 0xFFF0FA, Shape::Ring};
inline constexpr Skin RivalSkin{0xE5383B, 0x5A0D1C, 0x4A0D18, Shape::Diamond};
inline constexpr Skin SerpentSkin{0x8A2BD0, 0x22083F, 0x7CFFB0, Shape::Diamond, 1.4F, true};

} // namespace snake
