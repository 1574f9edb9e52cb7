#include "games/blaster/wares.h"

namespace blaster {

bool Ware::buy(Purse &purse) const
{
    if (owned(purse) == most || purse["coins"] < price(purse))
        return false;
    purse["coins"] -= price(purse);
    purse[id] = owned(purse) + 1;
    return true;
}

Upgrades upgradesIn(const Purse &purse)
{
    Upgrades upgrades;
    for (const Ware &ware : Wares)
        upgrades.*ware.upgrade = ware.owned(purse);
    return upgrades;
}

} // namespace blaster
