#pragma once

#include "games/lab/labphysics.h"
#include "games/lab/labsymbols.h"
#include "round/game.h"

/// The Lab is a round with no score and no end, which gives it the shell's clock and pause panel.
class LabGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(LabPhysics *physics READ physics CONSTANT FINAL)
    Q_PROPERTY(LabSymbols *symbols READ symbols CONSTANT FINAL)

public:
    LabGame()
        : Game(&m_simulation, {})
    { }

    std::vector<Mode> modes() const override;

    LabPhysics *physics() { return &m_physics; }
    LabSymbols *symbols() { return &m_symbols; }

private:
    void layOut(const Setup &) override { m_symbols.read({}); }
    void stepScene(const Events &) override { m_physics.step(); }
    void presentScene(float blend) override { m_physics.present(blend); }

    Simulation m_simulation;
    LabPhysics m_physics{this};
    LabSymbols m_symbols{progress(), this};
};
