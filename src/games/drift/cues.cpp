#include "games/drift/driftgame.h"
#include "games/drift/words.h"

namespace drift {
namespace {

constexpr QRgb GoldInk = 0xFFFFCB4D;
constexpr QRgb GreenInk = 0xFF7DFFB0;
constexpr QRgb RedInk = 0xFFFF8A96;

float lowerForLarger(const Event &event, int)
{
    return (26 - Thing{Thing::Kind(event.subject)}.radius()) / 3;
}

float lowerForHeavier(const Event &event, int)
{
    return event.subject == Thing::Shot ? 0 : event.subject == Thing::HotShot ? -4 : -9;
}

float risingInARun(const Event &, int run)
{
    return float(std::min(2 * run, 12));
}

float risingWithAmount(const Event &event, int)
{
    return float(2 * event.amount - 4);
}

/// Says what the event's points were for.
QString earned(const QString &deed, const Event &event)
{
    return QStringLiteral("%1 +%2").arg(deed).arg(event.amount).trimmed();
}

Caption points(const Event &event)
{
    const bool large = event.amount >= 300;
    return {event.amount > 0 ? earned({}, event) : QString(), large ? GoldInk : 0xFFE6F4FF,
            event.amount >= 1000 ? 28
                : large          ? 22
                                 : 17};
}

Caption prizeName(const Event &event)
{
    return {nameOfPrize(Thing::Kind(event.subject)), GreenInk, 18};
}

/// Said at the first deflection, and now and then after.
QString advice(const Event &event)
{
    if (event.amount % 15 != 1)
        return {};
    return std::array{DriftGame::tr("Fire while flying fast"), DriftGame::tr("Wait for its lunge"),
                      DriftGame::tr("Push it into the fire")}
        .at(event.subject);
}

Caption causeOfCrash(const Event &event)
{
    return {wordsFor(Cause(event.subject)), RedInk, 16};
}

Caption tooFast(const Event &event)
{
    return {event.amount > 0 ? DriftGame::tr("Too fast") : QString(), RedInk, 16};
}

Caption nearMiss(const Event &event)
{
    return {earned(DriftGame::tr("Near miss"), event), GoldInk, 15};
}

Caption slingshot(const Event &event)
{
    return {earned(DriftGame::tr("Slingshot"), event), GoldInk, 16};
}

Caption whyTargeted(const Event &event)
{
    return {event.subject > 0 ? DriftGame::tr("Change course!") : DriftGame::tr("Keep moving!"),
            RedInk, 18};
}

Caption perfectLanding(const Event &event)
{
    return {event.subject > 0 ? earned(DriftGame::tr("Perfect landing"), event) : QString(),
            GoldInk, 18};
}

Caption taskPoints(const Event &event)
{
    const QString deed = event.subject == Task::Gate ? DriftGame::tr("Gate")
        : event.subject == Task::Land                ? DriftGame::tr("Landed")
        : event.subject == Task::Tow                 ? DriftGame::tr("Delivered")
                                                     : DriftGame::tr("Complete");
    return {earned(deed, event), GreenInk, 18};
}

Caption newEdges(const Event &)
{
    return {DriftGame::tr("New edges"), GoldInk, 18};
}

Caption newPhase(const Event &event)
{
    return {event.amount > 0 ? DriftGame::tr("Phase %1").arg(event.amount + 1) : QString(), RedInk,
            24};
}

QString flawlessRun(const Event &event)
{
    return earned(DriftGame::tr("Flawless ×%1").arg(event.subject), event);
}

QString timeBonus(const Event &event)
{
    return earned(DriftGame::tr("Time bonus"), event);
}

QString waveName(const Event &event)
{
    return DriftGame::tr("Wave %1: %2").arg(event.amount).arg(nameOf(Theme(event.subject)));
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Fired, {.sound = "drift/fire", .pitch = lowerForHeavier}},
    {EventId::FoeFired, {.sound = "drift/zap"}},
    {EventId::Burst, {.sound = "drift/burst", .pitch = lowerForLarger, .vibrationMs = 8,
                      .caption = points, .effect = DriftGame::Kick}},
    {EventId::Dented, {.sound = "drift/bump", .pitch = risingInARun}},
    {EventId::Deflected, {.sound = "drift/clink", .banner = advice}},
    {EventId::Exploded, {.sound = "drift/boom", .vibrationMs = 25, .jolt = true}},
    {EventId::Crashed, {.sound = "drift/crash", .vibrationMs = 45, .flash = 0x40FF4060, .jolt = true,
                        .caption = causeOfCrash}},
    {EventId::Bumped, {.sound = "drift/bump", .vibrationMs = 12, .caption = tooFast}},
    {EventId::Jumped, {.sound = "drift/jump"}},
    {EventId::Collected, {.sound = "drift/collect", .caption = prizeName}},
    {EventId::Gathered, {.sound = "drift/crystal", .pitch = risingInARun, .caption = points}},
    {EventId::Grazed, {.sound = "drift/whoosh", .caption = nearMiss}},
    {EventId::Slung, {.sound = "drift/whoosh", .vibrationMs = 12, .caption = slingshot}},
    {EventId::ComboRose, {.sound = "drift/combo", .pitch = risingWithAmount}},
    {EventId::Targeted, {.sound = "drift/warning", .vibrationMs = 20, .caption = whyTargeted}},
    {EventId::Hooked, {.sound = "drift/hook", .vibrationMs = 15}},
    {EventId::Landed, {.sound = "drift/hook", .vibrationMs = 20, .caption = perfectLanding}},
    {EventId::TaskDone, {.sound = "drift/gate", .caption = taskPoints}},
    {EventId::Flawless, {.sound = "drift/collect", .banner = flawlessRun}},
    {EventId::EdgesChanged, {.sound = "drift/warning", .flash = 0x30FFFFFF, .caption = newEdges}},
    {EventId::NewWave, {.sound = "drift/wave", .flash = 0x307CC8FF, .banner = waveName}},
    {EventId::SaucerCame, {.sound = "drift/saucer"}},
    {EventId::WoundUp, {.sound = "drift/warning"}},
    {EventId::Enraged, {.sound = "drift/roar", .jolt = true, .caption = newPhase}},
    {EventId::Won, {.sound = "drift/collect", .vibrationMs = 40, .flash = 0x507DFFB0, .jolt = true,
                    .banner = timeBonus}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace drift
