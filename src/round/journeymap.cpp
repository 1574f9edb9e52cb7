#include "round/journeymap.h"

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
            const int won = m_game->progress()->stars(stage.number);
            stars += won;
            open |= m_menu->isOpen(stage.number);
            stages.append(QVariantMap{{"number", stage.number},
                                      {"world", stage.world},
                                      {"name", Journey::translate(stage.name)},
                                      {"idea", Journey::translate(stage.idea)},
                                      {"art", stage.art},
                                      {"open", m_menu->isOpen(stage.number)},
                                      {"stars", won}});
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
    QVariantList marks;
    for (int task = 0; task < Stage::MostStars; ++task)
        marks.append(
            QVariantMap{{"met", won.test(task)}, {"figure", standing(task)["figure"].toString()}});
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
    return {{"name", stat.name},
            {"figure",
             stat.spell(stat.number) + (rule.limit > 0 ? '/' + stat.spell(rule.limit) : QString())},
            {"holds", holds},
            {"lost", rule.atMost && !holds}};
}

QVariantList JourneyMap::owned() const
{
    QVariantList marks;
    for (int star = 1; star <= Stage::MostStars; ++star)
        marks.append(
            QVariantMap{{"met", m_game->progress()->hasStar(stage(), star)}, {"figure", ""}});
    return marks;
}
