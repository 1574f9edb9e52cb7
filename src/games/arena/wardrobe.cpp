#include "games/arena/wardrobe.h"

#include "games/arena/rules/tuning.h"

namespace arena {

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

QColor Wardrobe::colourOf(int index)
{
    const Tint tint = skin(index).main;
    return {tint.red, tint.green, tint.blue};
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
