#pragma once

#include "games/blaster/blasterscene.h"
#include "games/blaster/blastershop.h"
#include "games/blaster/cast.h"
#include "games/blaster/rules/players.h"
#include "games/blaster/terrain.h"
#include "render/crowdsource.h"
#include "round/game.h"

#include <QPointF>
#include <QSizeF>

namespace blaster {
std::span<const Cue> cues();
QString nameOfBoss(Kind kind);
} // namespace blaster

class BlasterGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    /// The picture's layers, from the back. Each but the floor has a sheet of its own.
    Q_PROPERTY(CrowdSource *floor READ floor CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *ground READ ground CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *bosses READ bosses CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *enemies READ enemies CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *figures READ figures CONSTANT FINAL)
    /// One of each enemy but the bosses, in a column about the origin, 60 units apart.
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
    Q_PROPERTY(int world READ world NOTIFY presented FINAL)
    Q_PROPERTY(bool hasGun READ hasGun NOTIFY presented FINAL)
    Q_PROPERTY(bool zoned READ zoned NOTIFY presented FINAL)
    Q_PROPERTY(bool endlessLives READ endlessLives NOTIFY presented FINAL)
    /// On the clock; -1 if there is none.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY presented FINAL)
    /// What the gauge measures, such as "Cores 3/8".
    Q_PROPERTY(QString standing READ standing NOTIFY presented FINAL)
    /// From 0 to 1: the health of a boss or the beacon, or else how much of the goal is done.
    Q_PROPERTY(qreal gauge READ gauge NOTIFY presented FINAL)
    Q_PROPERTY(bool bossPresent READ bossPresent NOTIFY presented FINAL)

public:
    BlasterGame()
        : Game(&m_simulation, blaster::cues())
    { }

    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    qreal goalShare() const override;
    QString causeOfLoss() const override;
    QString taskOf(const StarRule &rule) const override;
    Counters upgradesFor(const Setup &setup) const override;
    Reward reward() const override;
    Counters mostUpgrades() const override;
    bool won() const override { return m_simulation.rules.won(); }
    Journey readJourney() const override;
    void preview(const Input &input) override { m_aim = input.aim.unit(); }

    const blaster::State &state() const { return m_simulation.rules.state(); }

    CrowdSource *floor() { return &m_floor; }
    CrowdSource *ground() { return &m_ground; }
    CrowdSource *bosses() { return &m_bosses; }
    CrowdSource *enemies() { return &m_enemies; }
    CrowdSource *figures() { return &m_figures; }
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
    int world() const { return state().terms.world; }
    bool hasGun() const { return state().terms.firing != blaster::Firing::Never; }
    bool zoned() const { return state().terms.firing == blaster::Firing::InZones; }
    bool endlessLives() const { return state().terms.endlessLives; }
    int secondsLeft() const;
    QString standing() const;
    qreal gauge() const;
    /// What each enemy of the gallery does.
    Q_INVOKABLE static QStringList galleryLines();
    /// The way that the ship is drawn facing.
    Vec2 aim() const { return m_aim == Vec2{} || !hasGun() ? state().aim : m_aim; }
    bool bossPresent() const { return state().boss() != nullptr; }

signals:
    void presented();
    void calmChanged();

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;
    void presentScene(float blend) override;

    void drawBossLayer(Batch &batch) const;
    static void drawGallery(Batch &batch);
    blaster::Moment moment() const { return {m_simulation.rules, m_lag, m_calm}; }

    SimulationOf<blaster::Rules> m_simulation{blaster::Rules(blaster::State())};
    blaster::Scene m_scene;
    float m_lag = 0;
    Vec2 m_aim;
    bool m_calm = false;
    bool m_presented = false; ///< Until then nobody is looking, and the scene need not keep up.
    CrowdSource m_floor{[this](Batch &batch) { blaster::drawFloor(batch, moment()); }, this};
    CrowdSource m_ground{[this](Batch &batch) { m_scene.draw(batch, moment()); }, this};
    CrowdSource m_bosses{[this](Batch &batch) { drawBossLayer(batch); }, this};
    CrowdSource m_enemies{[this](Batch &batch) { blaster::drawEnemies(batch, moment()); }, this};
    CrowdSource m_figures{[this](Batch &batch) { blaster::drawFigures(batch, moment(), aim()); },
                          this};
    CrowdSource m_gallery{drawGallery, this};
    BlasterShop m_shop{progress(), this};
};
