#pragma once

#include "games/arena/rules/course.h"
#include "games/arena/rules/snake.h"
#include "render/batch.h"
#include "round/mode.h"

#include <QColor>
#include <QCoreApplication>

namespace arena {

/// How snakes look and what the bots are called.
class Wardrobe
{
    Q_DECLARE_TR_FUNCTIONS(Wardrobe)

public:
    /// Skins differ in the widths of their stripes too, so that they can be told apart without
    /// colour.
    struct Skin
    {
        Tint main;
        Tint stripe;
        int mainDiscs;
        int stripeDiscs;
    };

    static constexpr Tint Danger = Tint::of(0xFF3B5C);
    static constexpr Tint Night = Tint::of(0x060914);
    static constexpr Tint Gold = Tint::of(0xFFCB4D);
    static constexpr Tint Feast = Tint::of(0xFF9BE0);

    static const Skin &skin(int index);
    /// Its own, unless it wears its team's or is one of the scenery's giants or guards.
    static const Skin &skinOf(const Snake &snake, Course::Scenery scenery);
    /// A giant or a nemesis, even one that has lost its armour.
    static bool hasOwnFace(const Snake &snake)
    {
        return snake.driver != Driver::Guard && snake.post != Vec2{};
    }
    /// Another shade and pattern for each further bot that wears it. Variant 0 is the skin itself.
    static Skin varied(Skin skin, int variant);
    static const Skin &teamSkin(int team);
    static Tint beyondTheWall(Course::Scenery scenery);
    static QColor colourOf(const Skin &skin);
    static QColor colourOf(int index);
    static Choice skinChoice();
    static QString botName(int index);
    /// Of its visit, from 1.
    static QString nemesisName(int visit);
    static QString giantName(Course::Scenery scenery);
};

} // namespace arena
