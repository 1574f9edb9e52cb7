#include "games/drift/driftgame.h"

#include "games/drift/bot.h"

using namespace drift;

std::vector<Mode> DriftGame::modes() const
{
    return {
        {"wrap", tr("Wrap"), tr("Leave by one edge, come back by the other.")},
        {"walls", tr("Walls"), tr("Everything bounces, your shots too.")},
        Mode::ofTheDay(tr("Today's rocks, the same for everyone.")),
    };
}

void DriftGame::step(const Input &input)
{
    // In the order of Event::Type.
    constexpr std::array Names{"fire", "zap",     "burst", "crash",
                               "jump", "collect", "wave",  "saucer"};
    const std::vector<Event> &events = m_rules.step(input);
    m_scene.step(state(), events);
    for (const Event &event : events)
        emit happened(Names[event.type], event.radius);
}

Input DriftGame::botInput()
{
    return drift::botInput(state());
}

void DriftGame::present(float blend)
{
    m_lag = (1 - blend) * StepSeconds;
    emit m_world.changed();
    emit presented();
}

fields::Fault DriftGame::restore(const QJsonValue &saved)
{
    return restoreState<State>(saved, [this](State state) { adopt(Rules(std::move(state))); });
}

void DriftGame::adopt(Rules rules)
{
    m_rules = std::move(rules);
    m_scene.clear();
}
