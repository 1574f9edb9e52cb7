#include "games/blaster/blastershop.h"

#include "games/blaster/wares.h"

#include <span>

using namespace blaster;

namespace {

int countAmong(std::span<const Ware> wares, const QString &slot)
{
    return int(std::ranges::count_if(wares, [&](const Ware &ware) { return slot == ware.slot; }));
}

} // namespace

BlasterShop::BlasterShop(Progress *progress, QObject *parent)
    : QAbstractListModel(parent)
    , m_progress(progress)
{
    connect(progress, &Progress::changed, this, [this] {
        emit dataChanged(index(0), index(int(Wares.size()) - 1),
                         {OwnedRole, PriceRole, ChosenRole});
        emit coinsChanged();
    });
}

int BlasterShop::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(Wares.size());
}

QVariant BlasterShop::data(const QModelIndex &index, int role) const
{
    const Ware &ware = Wares.at(index.row());
    switch (role) {
    case WareRole:
        return QString(ware.id);
    case OwnedRole:
        return ware.owned(m_progress->counters());
    case MostRole:
        return ware.most;
    case PriceRole:
        return ware.price(m_progress->counters());
    case SlotRole:
        return QString(ware.slot);
    case PlaceRole:
        return countAmong(std::span(Wares).first(index.row()), ware.slot);
    case ChosenRole:
        return ware.isChosen(m_progress->counters());
    default:
        return {};
    }
}

QHash<int, QByteArray> BlasterShop::roleNames() const
{
    return {{WareRole, "ware"}, {OwnedRole, "owned"}, {MostRole, "most"},    {PriceRole, "price"},
            {SlotRole, "slot"}, {PlaceRole, "place"}, {ChosenRole, "chosen"}};
}

int BlasterShop::countIn(const QString &slot) const
{
    return countAmong(Wares, slot);
}

void BlasterShop::buy(int row)
{
    const Ware ware = Wares.at(row);
    // If another copy of the program has bought this very one meanwhile, it is not bought twice.
    m_progress->edit([ware, owned = ware.owned(m_progress->counters())](Counters &purse) {
        if (ware.owned(purse) == owned)
            ware.buy(purse);
    });
}

void BlasterShop::choose(int row)
{
    m_progress->edit([ware = Wares.at(row)](Counters &purse) { ware.choose(purse); });
}
