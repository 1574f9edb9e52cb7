#include "games/drift/words.h"

#include "games/drift/driftgame.h"

namespace drift {

Part partOf(const State &state)
{
    Part part;
    Task::Kind last = Task::Count;
    for (int i = 0; const Task &task : state.layout.tasks) {
        const bool runs =
            task.kind == Task::Gate || task.kind == Task::Land || task.kind == Task::Tow;
        if (task.kind != last || !runs) {
            ++part.count;
            if (i <= state.done)
                part = {part.count, part.count};
        }
        if (part.number == part.count) {
            ++part.tasks;
            part.done += i < state.done;
        }
        last = task.kind;
        ++i;
    }
    return part;
}

QString nameOf(Boss boss)
{
    return boss == Boss::Monolith ? DriftGame::tr("The Monolith")
        : boss == Boss::Dredger   ? DriftGame::tr("The Dredger")
                                  : DriftGame::tr("The Devourer");
}

QString nameOfPrize(Thing::Kind pickup)
{
    return std::array{DriftGame::tr("Triple fire"), DriftGame::tr("Shield"),
                      DriftGame::tr("Extra ship"),  DriftGame::tr("Lance"),
                      DriftGame::tr("Missiles"),    DriftGame::tr("Nova")}
        .at(pickup - Thing::TripleFire);
}

QString nameOf(Theme theme)
{
    return std::array{
        DriftGame::tr("Rocks"),   DriftGame::tr("Gates"),      DriftGame::tr("Crystals"),
        DriftGame::tr("Orbit"),   DriftGame::tr("Armour"),     nameOf(Boss::Monolith),
        DriftGame::tr("Cargo"),   DriftGame::tr("Explosives"), DriftGame::tr("Landing"),
        DriftGame::tr("Magnets"), DriftGame::tr("Comets"),     nameOf(Boss::Dredger),
        DriftGame::tr("Turrets"), DriftGame::tr("Pulsar"),     DriftGame::tr("Black hole"),
        nameOf(Boss::Devourer)}
        .at(int(theme));
}

QString wordsFor(Cause cause)
{
    return std::array{QString(),
                      DriftGame::tr("You hit a rock"),
                      DriftGame::tr("You were shot down"),
                      DriftGame::tr("You hit an enemy"),
                      DriftGame::tr("A comet hit you"),
                      DriftGame::tr("Caught in the blast"),
                      DriftGame::tr("A strike caught you"),
                      DriftGame::tr("The boss crushed you"),
                      DriftGame::tr("You came down too fast"),
                      DriftGame::tr("You flew into a star"),
                      DriftGame::tr("The black hole took you"),
                      DriftGame::tr("You crossed a burning edge"),
                      DriftGame::tr("You teleported too soon"),
                      DriftGame::tr("Time ran out")}
        .at(int(cause));
}

} // namespace drift

QString DriftGame::causeOfLoss() const
{
    const bool lost = state().lives == 0 || state().cause == drift::Cause::Clock;
    return lost ? wordsFor(state().cause) : QString();
}

QString DriftGame::goal() const
{
    using drift::Task;
    const drift::State &s = state();
    const Task &task = s.task();
    const Part run = partOf(s);
    const auto among = [&](const QString &words) { return words.arg(run.done).arg(run.tasks); };
    const int part = s.allDone() ? task.count : int(s.taskShare() * float(task.count) + 0.001F);
    switch (task.kind) {
    case Task::Gate:
        return among(tr("Gates %1/%2"));
    case Task::Land:
        return among(tr("Landings %1/%2"));
    case Task::Tow:
        return among(tr("Cargo %1/%2"));
    case Task::Gather:
        return tr("Crystals %1/%2").arg(part).arg(task.count);
    case Task::Orbit:
        return tr("Laps %1/%2").arg(part).arg(task.count);
    case Task::Survive:
        return tr("Survive %1 s").arg(task.count - part);
    case Task::Fight:
        return nameOf(task.boss);
    default:
        return tr("Clear the field");
    }
}

QString DriftGame::goalStanding() const
{
    const drift::State &s = state();
    const drift::Part part = partOf(s);
    if (s.layout.endless)
        return tr("Wave %1").arg(s.wave);
    if (part.count > 1)
        return tr("Part %1 of %2").arg(part.number).arg(part.count);
    if (s.task().kind == drift::Task::Fight)
        return tr("Phase %1 of %2").arg(s.fight.phase + 1).arg(s.task().phases());
    return {};
}

QString DriftGame::taskOf(const StarRule &rule) const
{
    if (rule.atMost) {
        return rule.stat == "crashes" && rule.limit == 0 ? tr("Lose no ship")
            : rule.stat == "bumps" && rule.limit == 0    ? tr("Bump into nothing")
            : rule.stat == "burn" ? tr("Thrust for %1 seconds at most").arg(rule.limit)
                                  : Game::taskOf(rule);
    }
    const QString words = rule.stat == "combo" ? tr("Reach a ×%1 combo")
        : rule.stat == "grazes"                ? tr("Make %1 near misses")
        : rule.stat == "slings"                ? tr("Make %1 slingshots")
        : rule.stat == "crystals"              ? tr("Collect %1 crystals")
        : rule.stat == "feathers"              ? tr("Make %1 perfect landings")
        : rule.stat == "accuracy"              ? tr("Hit with %1% of your shots")
                                               : QString();
    return words.isEmpty() ? Game::taskOf(rule) : words.arg(rule.limit);
}
