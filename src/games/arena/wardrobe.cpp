#include "games/arena/wardrobe.h"

#include "core/enumtable.h"

namespace arena {
namespace {

struct Realm
{
    Wardrobe::Skin giant{};
    const char *giantName = nullptr;
    Tint beyond;
};

// clang-format off
constexpr EnumTable<Course::Scenery, Realm> Realms{
    {Course::Scenery::Hive, {{Tint::of(0xD9DCEC), Tint::of(0xE0264D), 2, 1}, QT_TRANSLATE_NOOP("Wardrobe", "The Giant"), Tint::of(0x2B0D1E)}},
    {Course::Scenery::Garden, {{Tint::of(0x7E9A52), Tint::of(0xD9C58A), 5, 1}, QT_TRANSLATE_NOOP("Wardrobe", "Old Mossback"), Tint::of(0x1C0A12)}},
    {Course::Scenery::Reef, {{Tint::of(0x6A4FD8), Tint::of(0x5CFFE1), 2, 1}, QT_TRANSLATE_NOOP("Wardrobe", "The Moray"), Tint::of(0x1A0724)}},
    {Course::Scenery::Caldera, {{Tint::of(0x75628F), Tint::of(0xE9E0F5), 2, 1}, QT_TRANSLATE_NOOP("Wardrobe", "Cinderwyrm"), Tint::of(0x8A1E0C)}},
};
// clang-format on

} // namespace

const Wardrobe::Skin &Wardrobe::skin(int index)
{
    static constexpr Skin skins[tuning.skins] = {
        {Tint::of(0x3FE0B5), Tint::of(0xE6FFF6), 4, 2},
        {Tint::of(0xFF9838), Tint::of(0x4A3340), 3, 1},
        {Tint::of(0xFF5C8D), Tint::of(0xFFF0F4), 2, 2},
        {Tint::of(0x4DA6FF), Tint::of(0x2A56D6), 5, 3},
        {Tint::of(0xFFDB3D), Tint::of(0x403A4D), 3, 3},
        {Tint::of(0xB07CFF), Tint::of(0xFFD1F5), 6, 1},
        {Tint::of(0x93E03F), Tint::of(0x2E9648), 1, 1},
        {Tint::of(0xFF5545), Tint::of(0xFFC93D), 7, 2},
    };
    return skins[index];
}

const Wardrobe::Skin &Wardrobe::skinOf(const Snake &snake, Course::Scenery scenery)
{
    if (snake.driver == Driver::Nemesis)
        return Realms[Course::Scenery::Hive].giant;
    // A giant keeps its post, and so its looks, when it loses its armour.
    if (snake.armoured() || snake.post != Vec2{})
        return Realms[scenery].giant;
    return snake.team == NoTeam ? skin(snake.skin) : teamSkin(snake.team);
}

Wardrobe::Skin Wardrobe::varied(Skin skin, int variant)
{
    for (std::uint8_t *part : {&skin.main.red, &skin.main.green, &skin.main.blue}) {
        const std::array<int, 3> shades{*part, (*part + 255) / 2, *part * 7 / 10};
        *part = std::uint8_t(shades[variant % 3]);
    }
    skin.mainDiscs += 2 * variant;
    skin.stripeDiscs += variant / 3;
    return skin;
}

const Wardrobe::Skin &Wardrobe::teamSkin(int team)
{
    static constexpr Skin skins[TeamCount] = {{Tint::of(0x4DB4FF), Tint::of(0xDDF2FF), 7, 1},
                                              {Tint::of(0xFF6250), Tint::of(0x4A1622), 2, 2}};
    return skins[team];
}

Tint Wardrobe::beyondTheWall(Course::Scenery scenery)
{
    return Realms[scenery].beyond;
}

QColor Wardrobe::colourOf(const Skin &skin)
{
    return {skin.main.red, skin.main.green, skin.main.blue};
}

QColor Wardrobe::colourOf(int index)
{
    return colourOf(skin(index));
}

QString Wardrobe::giantName(Course::Scenery scenery)
{
    return tr(Realms[scenery].giantName);
}

QString Wardrobe::nemesisName(int visit)
{
    //: Names for villains: any eight fierce foods, with commas between.
    const QStringList names =
        tr("Sourpuss,Jawbreaker,Horseradish,Durian,Liquorice,Blue Cheese,Habanero,Ghost Pepper")
            .split(u',');
    return names.at(std::max(0, visit - 1) % names.size());
}

Choice Wardrobe::skinChoice()
{
    return {.id = "skin",
            .name = tr("Skin"),
            .options = {{"mint", tr("Mint")},
                        {"tiger", tr("Tiger")},
                        {"candy", tr("Candy")},
                        {"ocean", tr("Ocean")},
                        {"bee", tr("Bee")},
                        {"orchid", tr("Orchid")},
                        {"melon", tr("Melon")},
                        {"lava", tr("Lava")}},
            .kind = Choice::Kind::Look};
}

QString Wardrobe::botName(int index)
{
    //: Names for bots: any fifty snacks, with commas between.
    const QStringList names =
        tr("Noodle,Pretzel,Mochi,Pickle,Waffle,Churro,Dumpling,Bagel,Toffee,Nacho,"
           "Biscuit,Udon,Wasabi,Muffin,Tofu,Peanut,Jelly,Pepper,Mango,Cocoa,"
           "Ginger,Taco,Sushi,Pudding,Kiwi,Olive,Radish,Cookie,Ramen,Sesame,"
           "Lychee,Popcorn,Wonton,Truffle,Nougat,Crumpet,Sorbet,Turnip,Chilli,Doughnut,"
           "Papaya,Walnut,Pancake,Lemon,Bao,Fig,Sprout,Macaron,Coconut,Plum")
            .split(u',');
    return names.at(index % names.size());
}

} // namespace arena
