#include "round/game.h"

Game::Game(Simulation *simulation, std::span<const Cue> cues)
    : m_simulation(simulation)
    , m_cues(cues, this)
{ }

void Game::start(const Setup &setup)
{
    layOut(setup);
    m_cues.clear();
    resetScene();
}

void Game::step(Inputs inputs)
{
    const Events &events = m_simulation->step(inputs);
    for (const Event &event : events)
        m_cues.add(event);
    stepScene(events);
}

void Game::present(float blend)
{
    presentScene(blend);
    m_cues.play();
}

fields::Error Game::restore(const QJsonValue &saved)
{
    if (fields::Error error = m_simulation->restore(saved))
        return error;
    m_cues.clear();
    resetScene();
    return std::nullopt;
}

const Journey &Game::journey() const
{
    if (!m_journey)
        m_journey = readJourney();
    if (!m_journey->mistake.isEmpty())
        qFatal("%s", qUtf8Printable(m_journey->mistake));
    return *m_journey;
}

const Stage *Game::stageOf(const Setup &setup) const
{
    const std::vector<Stage> &stages = journey().stages;
    if (stages.empty() || setup.mode != journey().mode)
        return nullptr;
    return &stages[std::clamp(setup.stage(), 1, int(stages.size())) - 1];
}

Stat Game::stat(const QString &id) const
{
    const std::vector<Stat> all = stats();
    const auto found = std::ranges::find(all, id, &Stat::id);
    return found == all.end() ? Stat{id, tr("Score"), score()} : *found;
}

QString Game::taskOf(const StarRule &rule) const
{
    const Stat measure = stat(rule.stat);
    const QString limit = measure.spell(rule.limit);
    if (rule.stat == "score" && !rule.atMost)
        return tr("Score %1 points").arg(limit);
    if (rule.stat == "seconds" && rule.atMost)
        return tr("Finish within %1").arg(limit);
    //: What a star asks for. %1 is a figure's name, such as Time, and %2 a limit.
    return (rule.atMost ? tr("%1: at most %2") : tr("%1: at least %2")).arg(measure.name, limit);
}

std::bitset<Stage::MostStars> Game::starsIn(const Stage &stage) const
{
    if (!won())
        return {};
    std::bitset<Stage::MostStars> stars(1);
    for (std::size_t star = 1; const StarRule &rule : stage.rules)
        stars[star++] = rule.isMetBy(stat(rule.stat).number);
    return stars;
}

Journey Game::loadJourney(const QString &gameId, const Journey::Check &check) const
{
    QStringList ids{"score"};
    for (const Stat &stat : stats())
        ids.append(stat.id);
    return Journey::load(gameId, ids, check);
}

Mode Game::journeyMode(std::vector<Choice> choices) const
{
    QStringList names;
    for (const Stage &stage : journey().stages)
        names.append(Journey::translate(stage.name));
    choices.insert(choices.begin(), Choice::ofStages(names, m_progress.cleared()));
    return {journey().mode, tr("Journey"), {}, std::move(choices)};
}
