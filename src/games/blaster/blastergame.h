#pragma once

#include "games/blaster/blasterscene.h"
#include "games/blaster/blastershop.h"
#include "games/blaster/rules/players.h"
#include "render/crowdsource.h"
#include "round/game.h"

#include <QPointF>
#include <QSizeF>

namespace blaster {
std::span<const Cue> cues();
}

class BlasterGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(CrowdSource *world READ world CONSTANT FINAL)
    /// One of each enemy but the bosses, in a column about the origin, 40 units apart.
    Q_PROPERTY(CrowdSource *gallery READ gallery CONSTANT FINAL)
    Q_PROPERTY(BlasterShop *shop READ shop CONSTANT FINAL)
    Q_PROPERTY(QSizeF field READ field CONSTANT FINAL)
    /// Keeps the floor from rippling.
    Q_PROPERTY(bool calm MEMBER m_calm NOTIFY calmChanged FINAL)
    Q_PROPERTY(QPointF player READ player NOTIFY presented FINAL)
    Q_PROPERTY(int lives READ lives NOTIFY presented FINAL)
    Q_PROPERTY(int bombs READ bombs NOTIFY presented FINAL)
    Q_PROPERTY(int coins READ coins NOTIFY presented FINAL)
    Q_PROPERTY(int multiplier READ multiplier NOTIFY presented FINAL)
    Q_PROPERTY(bool autoAim READ autoAim NOTIFY presented FINAL)
    /// From 0 to 1: the boss's health if there is one, or else how much of the level has come.
    Q_PROPERTY(qreal gauge READ gauge NOTIFY presented FINAL)
    Q_PROPERTY(bool bossPresent READ bossPresent NOTIFY presented FINAL)

public:
    BlasterGame()
        : Game(&m_simulation, blaster::cues())
    { }

    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    qreal goalShare() const override;
    Counters upgradesFor(const Setup &setup) const override;
    Reward reward() const override;
    Counters mostUpgrades() const override;
    bool won() const override { return m_simulation.rules.won(); }
    Journey readJourney() const override;
    void preview(const Input &input) override { m_aim = input.aim.unit(); }

    const blaster::State &state() const { return m_simulation.rules.state(); }

    CrowdSource *world() { return &m_world; }
    CrowdSource *gallery() { return &m_gallery; }
    BlasterShop *shop() { return &m_shop; }
    static QSizeF field() { return {blaster::tuning.field.x, blaster::tuning.field.y}; }
    QPointF player() const
    {
        return (state().player.position - state().player.velocity * m_lag).to<QPointF>();
    }
    int lives() const { return state().lives; }
    int bombs() const { return state().bombs; }
    int coins() const { return state().coins; }
    int multiplier() const { return state().multiplier; }
    bool autoAim() const { return state().autoAim; }
    qreal gauge() const;
    /// The way that the ship is drawn facing.
    Vec2 aim() const { return m_aim == Vec2{} ? state().aim : m_aim; }
    bool bossPresent() const { return boss() != nullptr; }

signals:
    void presented();
    void calmChanged();

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;
    void presentScene(float blend) override;

    static void drawGallery(Batch &batch);
    const blaster::Unit *boss() const;

    SimulationOf<blaster::Rules> m_simulation{blaster::Rules(blaster::State())};
    blaster::Scene m_scene;
    float m_lag = 0;
    Vec2 m_aim;
    bool m_calm = false;
    CrowdSource m_world{
        [this](Batch &batch) { m_scene.draw(batch, state(), m_lag, aim(), m_calm); }, this};
    CrowdSource m_gallery{drawGallery, this};
    BlasterShop m_shop{progress(), this};
};
