#include "games/jump/jumpgame.h"

#include "games/jump/rules/players.h"

using namespace jump;

std::vector<Mode> JumpGame::modes() const
{
    Mode daily = Mode::ofTheDay(tr("Today's blocks, the same for everyone."));
    daily.countsDown = false;
    return {
        {.id = "classic",
         .name = tr("Classic"),
         .detail = tr("Take your time. One fall ends it."),
         .countsDown = false},
        {.id = "sprint", .name = tr("Sprint"), .detail = tr("Score all you can in 60 seconds.")},
        {.id = "practice",
         .name = tr("Practice"),
         .detail = tr("A marker shows where you will land."),
         .recordsScores = false,
         .countsDown = false},
        daily,
    };
}

void JumpGame::start(const Setup &setup)
{
    using enum Rules::Kind;
    adopt({setup.mode == u"sprint"         ? Sprint
               : setup.mode == u"practice" ? Practice
                                           : Classic,
           setup.seed});
}

void JumpGame::step(const Input &input)
{
    const Events events = m_rules.step(input);
    if (events.points > 0)
        m_blocks.show(state());
    if (events.landed) {
        present(0); // Effects start from where the figure now stands.
        emit landed(events.points, events.points > 0 ? state().streak : 0);
    }
    if (events.chargeEnded)
        emit chargeEnded();
    if (events.chargeBegan && state().phase == Phase::Charging)
        emit chargeBegan();
    if (events.jumped)
        emit jumped();
    if (events.fell)
        emit fell();
    if (events.bonus > 0)
        emit bonusPaid(events.bonus, state().underfoot().look().name);
}

Input JumpGame::botInput()
{
    return jump::botInput(state());
}

void JumpGame::present(float blend)
{
    m_pose = poseOf(state(), blend * float(tuning.stepMs));
    emit posed();
}

std::vector<Stat> JumpGame::stats() const
{
    return {Stat::count(tr("Blocks"), state().arrivals),
            Stat::count(tr("Centres"), state().centres),
            Stat::count(tr("Best streak"), state().longestStreak)};
}

fields::Error JumpGame::restore(const QJsonValue &saved)
{
    return restoreState<State>(saved, [this](State state) { adopt(Rules(std::move(state))); });
}

qreal JumpGame::depth() const
{
    return m_pose.blocksInFront == 0
        ? tuning.blocksKept
        : qreal(std::ssize(state().blocks) - m_pose.blocksInFront) - 0.5;
}

void JumpGame::adopt(Rules rules)
{
    m_rules = std::move(rules);
    m_blocks.show(state());
}
