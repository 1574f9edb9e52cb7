#include "games/drift/driftgame.h"

#include "games/drift/rules/players.h"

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
    for (const Event &event : events) {
        emit happened(Names[event.type], event.radius);
        if (event.points > 0)
            emit scored(event.points, event.position.to<QPointF>());
        if (event.type == Event::Collected)
            emit collected(event.kind == Thing::Life         ? tr("Extra ship")
                               : event.kind == Thing::Shield ? tr("Shield")
                                                             : tr("Triple fire"),
                           event.position.to<QPointF>());
    }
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

std::vector<Stat> DriftGame::stats() const
{
    const State &s = state();
    return {Stat::count(tr("Wave"), s.wave),
            Stat::count(tr("Hits"), s.hits),
            {tr("Accuracy"), QStringLiteral("%1%").arg(100LL * s.hits / std::max(1, s.shots))}};
}

fields::Error DriftGame::restore(const QJsonValue &saved)
{
    return restoreState<State>(saved, [this](State state) { adopt(Rules(std::move(state))); });
}

qreal DriftGame::power() const
{
    // The last step of a shield can last, while a new ship waits for room.
    return qreal(std::max(state().tripleFor, state().shieldFor - 1)) / tuning.powerSteps;
}

void DriftGame::adopt(Rules rules)
{
    m_rules = std::move(rules);
    m_scene.clear();
    m_thrustKey = false;
}
