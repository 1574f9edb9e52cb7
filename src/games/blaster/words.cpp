// All that BlasterGame says about enemies, goals and stars.

#include "games/blaster/blastergame.h"
#include "games/blaster/rules/waves.h"

using namespace blaster;

namespace {

/// For how long each form of a boss has its weak point named.
constexpr float HintSeconds = 8;

struct Entry
{
    Kind kind;
    const char *name;
    const char *habit;
};

// clang-format off
/// In the order in which the journey brings them.
constexpr Entry Bestiary[] = {
    {Kind::Mote, QT_TRANSLATE_NOOP("BlasterGame", "Mote"),
     QT_TRANSLATE_NOOP("BlasterGame", "Floats towards you in clouds")},
    {Kind::Red, QT_TRANSLATE_NOOP("BlasterGame", "Hunter"),
     QT_TRANSLATE_NOOP("BlasterGame", "Follows you")},
    {Kind::Orange, QT_TRANSLATE_NOOP("BlasterGame", "Wasp"),
     QT_TRANSLATE_NOOP("BlasterGame", "Shows its line, then dashes")},
    {Kind::Yellow, QT_TRANSLATE_NOOP("BlasterGame", "Pinwheel"),
     QT_TRANSLATE_NOOP("BlasterGame", "Flies straight")},
    {Kind::Blue, QT_TRANSLATE_NOOP("BlasterGame", "Turret"),
     QT_TRANSLATE_NOOP("BlasterGame", "Fires shots that you can shoot down")},
    {Kind::Splitter, QT_TRANSLATE_NOOP("BlasterGame", "Cell"),
     QT_TRANSLATE_NOOP("BlasterGame", "Splits into three")},
    {Kind::Bee, QT_TRANSLATE_NOOP("BlasterGame", "Bee"),
     QT_TRANSLATE_NOOP("BlasterGame", "Swarms after you")},
    {Kind::Dodger, QT_TRANSLATE_NOOP("BlasterGame", "Weaver"),
     QT_TRANSLATE_NOOP("BlasterGame", "Dodges your fire")},
    {Kind::Shielded, QT_TRANSLATE_NOOP("BlasterGame", "Knight"),
     QT_TRANSLATE_NOOP("BlasterGame", "Shielded in front: get round it")},
    {Kind::Gnat, QT_TRANSLATE_NOOP("BlasterGame", "Gnat"),
     QT_TRANSLATE_NOOP("BlasterGame", "Drifts in swarms")},
    {Kind::Nest, QT_TRANSLATE_NOOP("BlasterGame", "Nest"),
     QT_TRANSLATE_NOOP("BlasterGame", "Breeds until it is destroyed")},
    {Kind::Thief, QT_TRANSLATE_NOOP("BlasterGame", "Thief"),
     QT_TRANSLATE_NOOP("BlasterGame", "Eats your gems")},
    {Kind::Raider, QT_TRANSLATE_NOOP("BlasterGame", "Raider"),
     QT_TRANSLATE_NOOP("BlasterGame", "Makes for the beacon")},
    {Kind::Rivet, QT_TRANSLATE_NOOP("BlasterGame", "Rivet"),
     QT_TRANSLATE_NOOP("BlasterGame", "Marches in ranks")},
    {Kind::Rocket, QT_TRANSLATE_NOOP("BlasterGame", "Rocket"),
     QT_TRANSLATE_NOOP("BlasterGame", "Shuttles from wall to wall")},
    {Kind::Layer, QT_TRANSLATE_NOOP("BlasterGame", "Minelayer"),
     QT_TRANSLATE_NOOP("BlasterGame", "Its mines blow up enemies when shot")},
    {Kind::Snake, QT_TRANSLATE_NOOP("BlasterGame", "Viper"),
     QT_TRANSLATE_NOOP("BlasterGame", "Only its head can be hurt")},
    {Kind::Sniper, QT_TRANSLATE_NOOP("BlasterGame", "Sniper"),
     QT_TRANSLATE_NOOP("BlasterGame", "Hits a ship that keeps still")},
    {Kind::Minnow, QT_TRANSLATE_NOOP("BlasterGame", "Minnow"),
     QT_TRANSLATE_NOOP("BlasterGame", "Wheels in shoals")},
    {Kind::Ghost, QT_TRANSLATE_NOOP("BlasterGame", "Phantom"),
     QT_TRANSLATE_NOOP("BlasterGame", "Fades, and passes through walls")},
    {Kind::Cutter, QT_TRANSLATE_NOOP("BlasterGame", "Cutter"),
     QT_TRANSLATE_NOOP("BlasterGame", "Heads you off")},
    {Kind::Mortar, QT_TRANSLATE_NOOP("BlasterGame", "Mortar"),
     QT_TRANSLATE_NOOP("BlasterGame", "Shells the place you are heading for")},
    {Kind::Glint, QT_TRANSLATE_NOOP("BlasterGame", "Glint"),
     QT_TRANSLATE_NOOP("BlasterGame", "Gathers where you are going")},
};
// clang-format on

QString weakPointOf(const Traits &boss)
{
    return boss.pods > 0 ? BlasterGame::tr("Break the pods first")
        : boss.halo > 0  ? BlasterGame::tr("Fire from inside its halo")
        : boss.armour    ? BlasterGame::tr("Shoot through the gaps")
        : boss.tail      ? BlasterGame::tr("Shoot the tip of its tail")
                         : BlasterGame::tr("Shoot while it is open");
}

QString nameOfEnemy(Kind kind)
{
    using enum Kind;
    if (kind == Pod)
        return BlasterGame::tr("Pod");
    if (kind == Coil || traitsOf(kind).boss)
        return nameOfBoss(kind == Coil ? Wyrm : kind);
    const Kind whole = kind == Link ? Snake : kind == Dart ? Sniper : kind;
    for (const Entry &entry : Bestiary) {
        if (entry.kind == whole)
            return BlasterGame::tr(entry.name);
    }
    return kind == Mine ? BlasterGame::tr("Mine")
        : kind == Shard ? BlasterGame::tr("Shard")
                        : BlasterGame::tr("Shot");
}

} // namespace

QString blaster::nameOfBoss(Kind kind)
{
    switch (traitsOf(kind).boss.value_or(kind)) {
    case Kind::Warden:
        return BlasterGame::tr("The Warden");
    case Kind::Hive:
        return BlasterGame::tr("The Hive");
    case Kind::Wyrm:
        return BlasterGame::tr("The Wyrm");
    case Kind::Maw:
        return BlasterGame::tr("The Maw");
    default:
        return BlasterGame::tr("The Sovereign");
    }
}

QString BlasterGame::causeOfLoss() const
{
    switch (state().loss) {
    case Loss::Laser:
        return tr("Burnt by a laser");
    case Loss::Well:
        return tr("Swallowed by a well");
    case Loss::Time:
        return tr("The clock ran out");
    case Loss::Beacon:
        return tr("The raiders broke the beacon");
    default:
        if (state().killer == Kind::Strike)
            return tr("Shelled: change course when a ring appears");
        if (state().killer == Kind::Shade)
            return tr("Caught by the Shade: keep away from it");
        if (state().killer == Kind::Barb)
            return tr("Fenced in: do not repeat your route");
        if (const Unit *boss = state().boss();
            boss && (state().killer == Kind::Shot || state().killer == Kind::Dart))
            return tr("Hit by: %1").arg(nameOfBoss(boss->kind));
        //: %1 is an enemy's name.
        return tr("Hit by: %1").arg(nameOfEnemy(state().killer));
    }
}

QString BlasterGame::taskOf(const StarRule &rule) const
{
    if (rule.atMost && rule.limit == 0) {
        if (rule.stat == "hits")
            return tr("Lose no ship");
        if (rule.stat == "bombs")
            return tr("Use no bomb");
        if (rule.stat == "breaches")
            return tr("Let no raider through");
    } else if (rule.atMost && rule.limit == 1 && rule.stat == "hits") {
        return tr("Lose one ship at most");
    } else if (!rule.atMost) {
        if (rule.stat == "multiplier")
            return tr("Raise the multiplier to ×%1").arg(rule.limit);
        if (rule.stat == "gems")
            return tr("Gather %1 gems").arg(rule.limit);
        if (rule.stat == "kills")
            return tr("Destroy %1 enemies").arg(rule.limit);
        if (rule.stat == "blast")
            return tr("Catch %1 in one blast").arg(rule.limit);
    }
    return Game::taskOf(rule);
}

QString BlasterGame::standing() const
{
    const State &s = state();
    const auto outOf = [](const QString &name, int count, int target) {
        return QStringLiteral("%1 %2/%3").arg(name).arg(std::clamp(count, 0, target)).arg(target);
    };
    if (const Unit *boss = s.boss())
        return boss->age < stepsIn(HintSeconds) ? weakPointOf(traitsOf(boss->kind))
                                                : nameOfBoss(boss->kind);
    if (s.level == 0)
        return tr("Wave %1").arg(std::max(1, s.endlessWave));
    if (s.terms.beacon > 0)
        return outOf(tr("Beacon"), s.terms.beacon - s.beaconHits, s.terms.beacon);
    switch (s.terms.goal) {
    case Goal::Boss:
        return won() ? QString() : tr("It is coming");
    case Goal::Survive:
        return tr("Survive");
    case Goal::Score:
        return tr("Target %1").arg(s.terms.target);
    case Goal::Kills:
        return outOf(tr("Kills"), s.kills, s.terms.target);
    case Goal::Cores:
        return outOf(tr("Cores"), s.cores, s.terms.target);
    default:
        return tr("%1 left").arg(enemiesLeft(s));
    }
}

QStringList BlasterGame::galleryLines()
{
    QStringList lines;
    for (const Entry &entry : Bestiary)
        lines.append(tr(entry.name) + QStringLiteral(" · ") + tr(entry.habit));
    return lines;
}

void BlasterGame::drawGallery(Batch &batch)
{
    constexpr float Pitch = 60;
    float y = -Pitch * float(std::size(Bestiary) - 1) / 2;
    for (const Entry &entry : Bestiary) {
        drawEnemy(
            batch,
            {.body = {{}, {1, 0}}, .kind = entry.kind, .actIn = stepsIn(1), .age = stepsIn(1)},
            {0, y});
        y += Pitch;
    }
}
