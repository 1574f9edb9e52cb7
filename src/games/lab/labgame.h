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
    std::vector<Mode> modes() const override;
    Duration stepLength() const override
    {
        return Duration(1'000'000 / LabPhysics::StepsPerSecond);
    }
    void start(const Setup &) override { m_symbols.read({}); }
    void step(const Input &) override { m_physics.step(); }
    Input botInput() override { return {}; }
    void present(float blend) override { m_physics.present(blend); }
    int score() const override { return 0; }
    Outcome outcome() const override { return Outcome::Undecided; }
    // Its mode does not suspend, so a file that claims to hold a round of it is at fault.
    Snapshot snapshot() const override { return snapshotOf(0); }
    fields::Error restore(const QJsonValue &) override { return fields::BadValue(); }

    LabPhysics *physics() { return &m_physics; }
    LabSymbols *symbols() { return &m_symbols; }

private:
    LabPhysics m_physics{this};
    LabSymbols m_symbols{progress(), this};
};
