#include "games/arena/words.h"

#include "games/arena/wardrobe.h"

namespace arena {

QString Words::goal(const State &state)
{
    const Task *task = state.quest.task();
    if (state.format == Format::Ring) {
        const auto isIn = [&](const Snake &snake) {
            return state.party ? snake.points > 0 : snake.alive;
        };
        return (state.party ? tr("Still in: %1") : tr("Snakes left: %1"))
            .arg(std::ranges::count_if(state.snakes, isIn));
    }
    if (state.party && state.format == Format::FreeForAll)
        return state.crownBounty() > 0 ? tr("Crown bounty +%1").arg(state.crownBounty())
                                       : tr("Take the lead");
    if (const Nemesis &nemesis = state.nemesis; nemesis.threatens())
        return tr("Cut off %1: +%2")
            .arg(Wardrobe::nemesisName(nemesis.visits), QString::number(nemesis.prize()));
    if (!task || state.format == Format::Teams)
        return {};
    if (task->kind == Task::Kind::Win) {
        const int behind = state.score(state.winner()) - state.score(0);
        return behind > 0 ? tr("%1 behind the longest").arg(behind) : tr("Stay the longest");
    }
    return QStringLiteral("%1  %2/%3").arg(order(*task)).arg(state.quest.done).arg(task->count);
}

QString Words::order(const Task &task)
{
    switch (task.kind) {
    case Task::Kind::Grow:
        return tr("Eat and grow");
    case Task::Kind::Hunt:
        return tr("Cut off the marked");
    case Task::Kind::Bite:
        return tr("Take a fang, bite");
    case Task::Kind::Bait:
        return tr("Bait it into the geyser");
    case Task::Kind::Boost:
        return tr("Hold Boost to sprint");
    case Task::Kind::Race:
        return tr("Pass the gates");
    case Task::Kind::Fetch:
        return tr("Take the treasure");
    case Task::Kind::Coil:
        return tr("Circle the lanterns");
    case Task::Kind::Hold:
        return tr("Stay by the flag");
    case Task::Kind::Survive:
        return tr("Stay alive");
    default:
        return tr("Be the longest");
    }
}

QString Words::advice(const Task &task)
{
    switch (task.kind) {
    case Task::Kind::Hunt:
        return tr("Only your body stops it: boost past, then turn across its nose");
    case Task::Kind::Bait:
        return tr("Keep the water between you until it lunges");
    case Task::Kind::Boost:
        return tr("It costs a little length");
    default:
        return {};
    }
}

QString Words::threat(const Snake &monster)
{
    return monster.driver == Driver::Nemesis
        ? tr("Turn away from the red lane, or boost across it first")
        : tr("It bites, and lunges down the red lane");
}

QString Words::power(Power power)
{
    switch (power) {
    case Power::Magnet:
        return tr("Magnet: food comes to you");
    case Power::Turbo:
        return tr("Turbo: boost for free");
    case Power::Ghost:
        return tr("Ghost: pass through");
    default:
        return tr("Fang: bite a body");
    }
}

QString Words::team(int team)
{
    return team == 0 ? tr("Blue team") : tr("Red team");
}

QString Words::death(int killer, const QStringList &names)
{
    if (killer >= 0)
        return tr("You ran into %1").arg(names.value(killer));
    if (killer == Wall)
        return tr("You hit the wall");
    if (killer == Dizziness)
        return tr("You circled too long");
    switch (Hazard::Kind(FirstHazard - killer)) {
    case Hazard::Kind::Rock:
        return tr("You hit a rock");
    case Hazard::Kind::Jelly:
        return tr("A jellyfish stung you");
    default:
        return tr("A vent burned you");
    }
}

QString Words::crash(const QString &victim, int killer, const QString &killerName)
{
    return killer >= 0   ? tr("%1 ran into %2").arg(victim, killerName)
        : killer == Wall ? tr("%1 hit the wall").arg(victim)
                         : tr("%1 circled too long").arg(victim);
}

QString Words::lives(int left)
{
    return left == 0 ? tr("Out") : left == 1 ? tr("1 life left") : tr("%1 lives left").arg(left);
}

QString Words::winner(const State &state, const QStringList &names)
{
    const int best = state.winner();
    const int side = state.snakes[best].team;
    if (side != NoTeam)
        return tr("%1 wins, %2 to %3")
            .arg(team(side), QString::number(state.teamScore(side)),
                 QString::number(state.teamScore(1 - side)));
    return tr("%1 wins with %2").arg(names.value(best), QString::number(state.score(best)));
}

} // namespace arena
