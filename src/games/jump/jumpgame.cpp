#include "games/jump/jumpgame.h"

#include "games/jump/coursefile.h"
#include "games/jump/rules/builder.h"

using namespace jump;

Journey JumpGame::readJourney() const
{
    return loadJourney("jump", readCourse);
}

std::vector<Mode> JumpGame::modes() const
{
    return {
        journeyMode(),
        {.id = "classic",
         .name = tr("Classic"),
         .detail = tr("Through five worlds and on. One fall ends it.")},
        {.id = "sprint", .name = tr("Sprint"), .detail = tr("Score all you can in 60 seconds.")},
        {.id = "practice",
         .name = tr("Practice"),
         .detail = tr("A marker shows where you will land, and a fall puts you back."),
         .recordsScores = false},
        Mode::ofTheDay(tr("Today's blocks, the same for everyone.")),
    };
}

void JumpGame::layOut(const Setup &setup)
{
    Course course{.seconds = setup.mode == u"sprint" ? tuning.sprintSeconds : 0,
                  .guided = setup.mode == u"practice",
                  .daily = setup.isDaily()};
    if (const Stage *stage = stageOf(setup)) {
        course = readCourse(stage->file);
        course.world = stage->world;
    }
    m_simulation.rules = {course, setup.seed};
}

QString JumpGame::furthestName() const
{
    if (state().guided || state().length > 0)
        return {};
    if (state().daily)
        return "furthest-daily";
    return state().timed ? "furthest-sprint" : "furthest-classic";
}

Course JumpGame::playedCourse() const
{
    const State &s = state();
    const Plan &goal = s.ahead.empty() ? s.target().plan : s.ahead.back();
    for (const Stage &stage : journey().stages) {
        if (s.length == 0 || stage.world != s.firstWorld)
            continue;
        Course course = readCourse(stage.file);
        if (std::ssize(course.blocks) == s.length
            && variedBlocks(course, s.random).back().gap == goal.gap)
            return course;
    }
    return {};
}

void JumpGame::resetScene()
{
    m_framing = Framing(spanFor(playedCourse()));
    m_framing.reset(state());
    m_furthest = progress()->value(furthestName());
}

void JumpGame::stepScene(const Events &)
{
    m_framing.follow(state());
}

void JumpGame::presentScene(float blend)
{
    m_aheadMs = blend * float(tuning.stepMs);
    m_pose = poseOf(state(), m_aheadMs);
    m_blocks.show(state(), m_aheadMs);
    if (std::exchange(m_fallen, fallen()) != fallen())
        emit missed();
    emit posed();
    if (const QString advice = adviceFor(state()); std::exchange(m_advice, advice) != advice)
        emit advised();
}

QString JumpGame::causeOfLoss() const
{
    //: Why a jump missed, and how to do better: "Too short. Hold 0.12 s longer".
    return remedy().isEmpty() ? cause() : tr("%1. %2").arg(cause(), remedy());
}

QString JumpGame::taskOf(const StarRule &rule) const
{
    const auto counted = [&rule](const QString &one, const QString &many) {
        return rule.limit == 1 ? one : many.arg(rule.limit);
    };
    if (rule.stat == u"falls" && rule.atMost) {
        return rule.limit == 0
            ? tr("Never fall into a net")
            : counted(tr("Fall into a net at most once"), tr("Fall into a net at most %1 times"));
    }
    if (rule.atMost || rule.limit == 0)
        return Game::taskOf(rule);
    if (rule.stat == u"centres")
        return counted(tr("Land a perfect"), tr("Land %1 perfects"));
    if (rule.stat == u"streak")
        return counted(tr("Land a perfect"), tr("Land %1 perfects in a row"));
    if (rule.stat == u"gems")
        return counted(tr("Collect a gem"), tr("Collect %1 gems"));
    if (rule.stat == u"bonuses")
        return counted(tr("Stand still for a bonus"), tr("Stand still for %1 bonuses"));
    return Game::taskOf(rule);
}

QString JumpGame::worldName(int world) const
{
    const std::vector<Journey::World> &worlds = journey().worlds;
    return world >= 1 && world <= std::ssize(worlds) ? Journey::translate(worlds[world - 1].name)
                                                     : QString();
}

Reward JumpGame::reward() const
{
    Reward reward;
    if (!furthestName().isEmpty() && state().arrivals > 0)
        reward.bests[furthestName()] = state().arrivals;
    return reward;
}

qreal JumpGame::danger() const
{
    const bool pressed = chased() || state().underfoot().plan.crumbleMs > 0;
    return std::clamp(state().streak / 12.0 + (pressed ? 0.5 : 0) + surge(), 0.0, 1.0);
}

int JumpGame::wayLength() const
{
    const State &s = state();
    const auto left =
        s.targetNumber() - s.arrivals + std::ranges::count_if(s.ahead, [&](const Plan &plan) {
            return plan.way() != (s.target().plan.rich ? Way::Safe : Way::Rich);
        });
    return std::max(1, s.arrivals + int(left));
}

qreal JumpGame::covered() const
{
    return state().length == 0 ? -1 : state().arrivals / qreal(wayLength());
}

std::vector<Stat> JumpGame::stats() const
{
    return {{"blocks", state().arrivals == 1 ? tr("Block") : tr("Blocks"), state().arrivals},
            {"centres", state().centres == 1 ? tr("Perfect") : tr("Perfects"), state().centres},
            {"streak", tr("Best streak"), state().longestStreak},
            {"gems", tr("Gems"), state().gems},
            {"bonuses", tr("Bonuses"), state().bonuses},
            {"falls", tr("Falls"), state().falls},
            {"seconds", tr("Time"), state().elapsedMs / 1000, Stat::Form::Seconds}};
}

qreal JumpGame::depth() const
{
    return m_pose.blocksInFront == 0
        ? tuning.blocksKept
        : qreal(std::ssize(state().blocks) - m_pose.blocksInFront) - 0.5;
}

QStringList JumpGame::designs()
{
    QStringList names;
    for (const jump::Design &design : jump::designs())
        names.append(design.name);
    return names;
}
