#pragma once

#include "games/arena/arenastage.h"
#include "games/arena/world.h"
#include "round/game.h"

/// Arena against bots. The player drives the first snake.
class ArenaGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(ArenaStage *stage READ stage CONSTANT FINAL)

public:
    std::vector<Mode> modes() const override;
    Duration stepLength() const override
    {
        return Duration(1'000'000 / arena::tuning.stepsPerSecond);
    }
    void start(const Setup &setup) override;
    void step(const Input &input) override;
    Input botInput() override;
    void present(float blend) override { m_stage.present(blend); }
    int score() const override { return m_stage.self().peakMass - m_stage.state().birthMass; }
    Outcome outcome() const override;
    QJsonValue save() const override { return fields::write(m_world->state()); }
    fields::Fault restore(const QJsonValue &saved) override;

    ArenaStage *stage() { return &m_stage; }

private:
    void adopt(arena::World world);

    std::optional<arena::World> m_world;
    std::vector<arena::Command> m_commands;
    ArenaStage m_stage{this};
};
