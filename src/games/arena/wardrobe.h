#pragma once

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

    static const Skin &skin(int index);
    static QColor colourOf(int index);
    static Choice skinChoice();
    static QString botName(int index);
};

} // namespace arena
