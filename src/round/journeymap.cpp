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
    QVariantList marks;
    for (int star = 0; star < Stage::MostStars; ++star) {
        const Stat stat = star > 0 ? m_game->stat(stage->rules[star - 1].stat) : Stat();
        marks.append(QVariantMap{{"met", m_game->starsIn(*stage).test(star)},
                                 {"figure", star > 0 ? stat.spell(stat.number) : QString()}});
    }
    return marks;
}

QVariantList JourneyMap::owned() const
{
    QVariantList marks;
    for (int star = 1; star <= Stage::MostStars; ++star)
        marks.append(
            QVariantMap{{"met", m_game->progress()->hasStar(stage(), star)}, {"figure", ""}});
    return marks;
}
