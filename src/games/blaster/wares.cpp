#include "games/blaster/wares.h"

namespace blaster {

bool Ware::buy(Purse &purse) const
{
    if (owned(purse) == most || purse["coins"] < price(purse))
        return false;
    purse["coins"] -= price(purse);
    purse[id] = owned(purse) + 1;
    choose(purse);
    return true;
}

void Ware::choose(Purse &purse) const
{
    if (slot && owned(purse) > 0)
        purse[slot] = value;
}

Upgrades upgradesIn(const Purse &purse)
{
    Upgrades upgrades;
    for (const Ware &ware : Wares) {
        if (!ware.slot)
            upgrades.*ware.upgrade = ware.owned(purse);
        else if (ware.isChosen(purse))
            upgrades.*ware.upgrade = ware.value;
    }
    return upgrades;
}

} // namespace blaster
