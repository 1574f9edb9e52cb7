#include "round/journeymap.h"

namespace {

/// Whether it adds up, so that "3/7" makes sense.
bool isCounted(const Stat &stat)
{
    return stat.form != Stat::Form::Factor && stat.form != Stat::Form::Percent;
}

/// To three digits, and never rounded up.
QString shortened(int number)
{
    int step = 1;
    while (number / step >= 1000)
        step *= 10;
    const double kept = number - number % step;
    return number < 1000     ? QString::number(number)
        : number < 1'000'000 ? JourneyMap::tr("%1k", "thousands").arg(kept / 1e3)
                             : JourneyMap::tr("%1M", "millions").arg(kept / 1e6);
}

/// A limit must not look like a target, nor like a second countdown beside a game's own.
QString figureOf(const Stat &stat, const StarRule &rule)
{
    if (rule.atMost && (rule.limit == 0 || !rule.isMetBy(stat.number)))
        return stat.spell(stat.number);
    if (rule.atMost)
        return stat.form == Stat::Form::Seconds
            ? JourneyMap::tr("%1 of %2").arg(stat.spell(stat.number), stat.spell(rule.limit))
            : JourneyMap::tr("%1, max %2").arg(stat.number).arg(rule.limit);
    if (!isCounted(stat))
        return stat.spell(rule.limit) + '+';
    const int done = std::min(stat.number, rule.limit);
    constexpr int TooLong = 10'000;
    if (rule.limit >= TooLong)
        return shortened(done) + '/' + shortened(rule.limit);
    return stat.spell(done) + '/' + stat.spell(rule.limit);
}

} // namespace

JourneyMap::JourneyMap(const Game *game, const ModeMenu *menu, QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_menu(menu)
{
    connect(menu, &ModeMenu::changed, this, &JourneyMap::changed);
}

QVariantList JourneyMap::worlds() const
{
    QVariantList worlds;
    for (const auto &[name, art] : m_game->journey().worlds) {
        QVariantList stages;
        int stars = 0;
        bool open = false;
        for (const Stage &stage : m_game->journey().stages) {
            if (stage.world != worlds.size() + 1)
                continue;
            stars += m_game->progress()->stars(stage.number);
            open |= m_menu->isOpen(stage.number);
            stages.append(describe(stage));
        }
        worlds.append(QVariantMap{{"name", Journey::translate(name)},
                                  {"art", art},
                                  {"open", open},
                                  {"stars", stars},
                                  {"stages", stages}});
    }
    return worlds;
}

int JourneyMap::stars() const
{
    int sum = 0;
    for (const Stage &stage : m_game->journey().stages)
        sum += m_game->progress()->stars(stage.number);
    return sum;
}

QString JourneyMap::stageName() const
{
    return m_menu->stage() ? Journey::translate(m_menu->stage()->name) : QString();
}

QStringList JourneyMap::tasks() const
{
    const Stage *stage = m_menu->stage();
    if (!stage)
        return {};
    QStringList tasks{Journey::translate(stage->goal)};
    for (const StarRule &rule : stage->rules)
        tasks.append(rule.task.isEmpty() ? m_game->taskOf(rule) : Journey::translate(rule.task));
    return tasks;
}

QVariantList JourneyMap::marks() const
{
    const Stage *stage = m_menu->stage();
    if (!stage)
        return {};
    const auto won = m_game->starsIn(*stage);
    const int percent = std::clamp(int(100 * m_game->goalShare()), 0, 99);
    QString standing = m_game->goalStanding();
    if (standing.isEmpty())
        standing = QString::number(percent) + '%';
    QVariantList marks{QVariantMap{{"met", won.test(0)}, {"figure", won.test(0) ? "" : standing}}};
    for (int task = 1; task < Stage::MostStars; ++task) {
        const StarRule &rule = stage->rules[task - 1];
        const Stat stat = m_game->stat(rule.stat);
        const QString figure = rule.atMost ? stat.name + ' ' + stat.spell(stat.number)
            : isCounted(stat)              ? figureOf(stat, rule)
                                           : tr("got %1").arg(stat.spell(stat.number));
        marks.append(
            QVariantMap{{"met", won.test(task)}, {"figure", won.test(task) ? QString() : figure}});
    }
    return marks;
}

QVariantMap JourneyMap::standing(int task) const
{
    const Stage *stage = m_menu->stage();
    if (!stage || task < 1 || task >= Stage::MostStars)
        return {};
    const StarRule &rule = stage->rules[task - 1];
    const Stat stat = m_game->stat(rule.stat);
    const bool holds = rule.isMetBy(stat.number);
    return {
        {"name", stat.name},
        {"figure", figureOf(stat, rule)},
        {"share", rule.atMost ? 0 : std::min(1.0, qreal(stat.number) / std::max(1, rule.limit))},
        {"holds", holds},
        {"lost", rule.atMost && !holds}};
}

QVariantMap JourneyMap::following() const
{
    const std::vector<Stage> &stages = m_game->journey().stages;
    return stage() > 0 && stage() < std::ssize(stages) ? describe(stages[stage()]) : QVariantMap();
}

QVariantMap JourneyMap::describe(const Stage &stage) const
{
    return {{"number", stage.number},
            {"world", stage.world},
            {"name", Journey::translate(stage.name)},
            {"idea", Journey::translate(stage.idea)},
            {"art", stage.art},
            {"open", m_menu->isOpen(stage.number)},
            {"stars", m_game->progress()->stars(stage.number)}};
}

QVariantList JourneyMap::owned() const
{
    QVariantList marks;
    for (int star = 1; star <= Stage::MostStars; ++star)
        marks.append(
            QVariantMap{{"met", m_game->progress()->hasStar(stage(), star)}, {"figure", ""}});
    return marks;
}
