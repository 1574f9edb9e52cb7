#pragma once

#include "games/arena/arenalink.h"
#include "games/arena/arenastage.h"
#include "games/arena/rules/world.h"
#include "round/game.h"

/// Arena against bots, where the player drives the first snake; or, while the link has a seat in a
/// room, against the people there.
class ArenaGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(ArenaStage *stage READ stage CONSTANT FINAL)
    Q_PROPERTY(ArenaLink *link READ link CONSTANT FINAL)

public:
    ArenaGame();

    std::vector<Mode> modes() const override;
    Duration stepLength() const override
    {
        return Duration(1'000'000 / arena::tuning.stepsPerSecond);
    }
    void start(const Setup &setup) override;
    void step(const Input &input) override;
    Input botInput() override;
    void preview(const Input &input) override { m_stage.preview(commandOf(input)); }
    void present(float blend) override { m_stage.present(blend); }
    int score() const override
    {
        return std::max(0, m_stage.self().peakMass - m_stage.state().birthMass);
    }
    Outcome outcome() const override;
    std::vector<Stat> stats() const override;
    Snapshot snapshot() const override { return snapshotOf(m_world->state()); }
    fields::Error restore(const QJsonValue &saved) override;

    ArenaStage *stage() { return &m_stage; }
    ArenaLink *link() { return &m_link; }

private:
    arena::Command commandOf(const Input &input) const;
    void showRoom();
    void adopt(arena::World world);

    std::optional<arena::World> m_world;
    std::vector<arena::Command> m_commands;
    bool m_online = false; ///< Of the round that was last started.
    ArenaLink m_link{this};
    ArenaStage m_stage{this};
};
