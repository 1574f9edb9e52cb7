#include "app/catalogue.h"

#include "games/arena/arenagame.h"
#include "games/blaster/blastergame.h"
#include "games/drift/driftgame.h"
#include "games/jump/jumpgame.h"
#include "games/lab/labgame.h"
#include "games/snake/snakegame.h"
#include "games/spells/spellsgame.h"

#include <QCoreApplication>

namespace {

template <typename Model>
std::unique_ptr<Game> make()
{
    return std::make_unique<Model>();
}

} // namespace

std::span<const CatalogueEntry> catalogue()
{
    static const CatalogueEntry entries[] = {
        {"snake", QT_TRANSLATE_NOOP("Catalogue", "Snake"),
         QT_TRANSLATE_NOOP("Catalogue", "Swipe to turn"), 0xB9DD74, 0xA9DC62, make<SnakeGame>},
        {"jump", QT_TRANSLATE_NOOP("Catalogue", "Jump"),
         QT_TRANSLATE_NOOP("Catalogue", "Hold, then let go"), 0xFFB59E, 0xFBDCCB, make<JumpGame>},
        {"arena", QT_TRANSLATE_NOOP("Catalogue", "Arena"),
         QT_TRANSLATE_NOOP("Catalogue", "Steer, boost, outgrow"), 0x5FE3C0, 0x131B2B,
         make<ArenaGame>, true},
        {"blaster", QT_TRANSLATE_NOOP("Catalogue", "Blaster"),
         QT_TRANSLATE_NOOP("Catalogue", "Two sticks, no mercy"), 0xFF7AD9, 0x05030C,
         make<BlasterGame>},
        {"spells", QT_TRANSLATE_NOOP("Catalogue", "Spells"),
         QT_TRANSLATE_NOOP("Catalogue", "Draw to banish ghosts"), 0xC3A6FF, 0x2B2260,
         make<SpellsGame>},
        {"drift", QT_TRANSLATE_NOOP("Catalogue", "Drift"),
         QT_TRANSLATE_NOOP("Catalogue", "Thrust, coast and fire"), 0xBFE3FF, 0x020308,
         make<DriftGame>},
        {"lab", QT_TRANSLATE_NOOP("Catalogue", "Lab"),
         QT_TRANSLATE_NOOP("Catalogue", "Tune it to your thumbs"), 0x62D2FF, 0x12406B,
         make<LabGame>},
    };
    return entries;
}

QStringList gameIds()
{
    QStringList ids;
    for (const CatalogueEntry &entry : catalogue())
        ids.append(entry.id);
    return ids;
}

QString mistakeInOwnStages()
{
    if (qEnvironmentVariableIsEmpty("THUMBCADE_STAGES"))
        return {};
    for (const CatalogueEntry &entry : catalogue()) {
        if (QString mistake = entry.create()->readJourney().mistake; !mistake.isEmpty())
            return mistake;
    }
    return {};
}

const CatalogueEntry *findGame(const QString &id)
{
    const auto entries = catalogue();
    const auto entry = std::ranges::find(entries, id, &CatalogueEntry::id);
    return entry == entries.end() ? nullptr : &*entry;
}

QString CatalogueEntry::translatedName() const
{
    return QCoreApplication::translate("Catalogue", name);
}

QString CatalogueEntry::translatedTagline() const
{
    return QCoreApplication::translate("Catalogue", tagline);
}

QStringList CatalogueEntry::modeIds() const
{
    QStringList ids;
    for (const Mode &mode : create()->modes())
        ids.append(mode.id);
    return ids;
}

QUrl CatalogueEntry::view() const
{
    return QStringLiteral("qrc:/qt/qml/Thumbcade/Games/%1/%2View.qml")
        .arg(id, id.front().toUpper() + id.mid(1));
}
