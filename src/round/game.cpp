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
