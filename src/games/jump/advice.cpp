#include "games/jump/jumpgame.h"

namespace jump {

QString causeOf(Miss miss)
{
    switch (miss) {
    case Miss::Short:
        return JumpGame::tr("Too short");
    case Miss::Long:
        return JumpGame::tr("Too far");
    case Miss::Wide:
        return JumpGame::tr("The block had moved aside");
    case Miss::Blown:
        return JumpGame::tr("Blown off by the wind");
    case Miss::Vanished:
        return JumpGame::tr("The block was not there");
    case Miss::Crumbled:
        return JumpGame::tr("The block crumbled under you");
    case Miss::Slid:
        return JumpGame::tr("Slid off the ice");
    case Miss::Caught:
        return JumpGame::tr("The surge caught you");
    case Miss::Struck:
        return JumpGame::tr("Knocked out of the air");
    }
    return {};
}

QString remedyFor(const State &state)
{
    const bool misjudged =
        state.miss == Miss::Short || state.miss == Miss::Long || state.miss == Miss::Blown;
    if (!state.fallen() || !misjudged)
        return {};
    const Block &block = state.target();
    const float past =
        dot(state.position - block.place(), block.axis) + block.plan.slide * block.radius();
    const QString seconds = QString::number(std::abs(past) / state.power(), 'f', 2);
    return (past > 0 ? JumpGame::tr("Hold %1 s less") : JumpGame::tr("Hold %1 s longer"))
        .arg(seconds);
}

namespace {

QString lessonOf(const Plan &from, const Plan &to)
{
    if (to.missile)
        return JumpGame::tr("Start your hold as it flies past");
    if (to.veiled)
        return JumpGame::tr("Look first: it hides when you hold");
    if (from.crumbleMs > 0)
        return JumpGame::tr("It crumbles. Be quick!");
    if (from.spring)
        return JumpGame::tr("A spring throws you further");
    if (to.wheel)
        return JumpGame::tr("Jump to where the car will be");
    if (from.wheel)
        return JumpGame::tr("Ride round, and leap when it is near");
    if (from.carries || to.carries)
        return JumpGame::tr("This one carries you along");
    if (to.blinks)
        return JumpGame::tr("Land while it is there");
    if (to.slide > 0)
        return JumpGame::tr("Land short and slide");
    if (to.shrinkMs > 0)
        return JumpGame::tr("It shrinks while you wait");
    if (to.gusts)
        return JumpGame::tr("The wind comes and goes");
    if (to.wind != 0)
        return to.wind > 0 ? JumpGame::tr("Wind behind you: hold less")
                           : JumpGame::tr("Wind against you: hold longer");
    if (to.moves())
        return JumpGame::tr("Jump to where it will be");
    return to.gem != 0 ? JumpGame::tr("Land on the gem to take it") : QString();
}

} // namespace

QString adviceFor(const State &state)
{
    if (state.fallen() || state.phase == Phase::Cheering)
        return {};
    if (state.chaseMs > 0 && state.leadSeconds() <= tuning.surgeWarnings)
        return JumpGame::tr("Hurry! It is right behind you");
    if (state.netTorn && !state.hasNet())
        return JumpGame::tr("The net tore. The next fall counts");
    if (state.atFork())
        return JumpGame::tr("Tap to face the other way");
    QString lesson =
        state.isGuided() ? lessonOf(state.underfoot().plan, state.target().plan) : QString();
    // The spare is told of once it is the only net in sight.
    const bool spareIsNew = state.arrivals == state.spareAt || state.underfoot().plan.guided;
    if (state.hasSpare() && !state.isGuided() && spareIsNew)
        return JumpGame::tr("This net follows you until you fall");
    return lesson;
}

} // namespace jump
