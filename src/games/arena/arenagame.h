#pragma once

#include "games/arena/arenalink.h"
#include "games/arena/arenastage.h"
#include "games/arena/onlinematch.h"
#include "games/arena/rules/players.h"
#include "round/game.h"

namespace arena {
std::span<const Cue> cues();
}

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
    enum Effect { Death = 1, Kill, News, NewTask, Entrance };
    Q_ENUM(Effect)

    ArenaGame();

    Journey readJourney() const override;
    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    bool won() const override;
    QString causeOfLoss() const override;
    QString winner() const override;
    qreal goalShare() const override { return m_stage.state().quest.best; }
    QString goalStanding() const override;
    QString taskOf(const StarRule &rule) const override;
    void preview(const Input &input) override;

    ArenaStage *stage() { return &m_stage; }
    ArenaLink *link() { return &m_link; }

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;
    void presentScene(float blend) override;

    SimulationOf<arena::Rules> m_simulation{arena::Rules(arena::State{.snakes = {{}}})};
    ArenaLink m_link{this};
    arena::OnlineMatch m_match{&m_link};
    bool m_online = false; ///< Of the round that was last started.
    ArenaStage m_stage{cues(), this};
};
