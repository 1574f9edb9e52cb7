#pragma once

#include "games/jump/framing.h"
#include "games/jump/jumpscene.h"
#include "games/jump/pose.h"
#include "games/jump/rules/players.h"
#include "round/game.h"

#include <QPointF>

namespace jump {
std::span<const Cue> cues();
QString causeOf(Miss miss);
/// By how much the hold was wrong, if that is why the figure fell.
QString remedyFor(const State &state);
QString adviceFor(const State &state);
} // namespace jump

/// Jump for QML. Most properties are those of jump::Pose, which describes them.
class JumpGame : public Game
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(JumpBlocks *blocks READ blocks CONSTANT FINAL)
    /// The name of every block's picture.
    Q_PROPERTY(QStringList designs READ designs CONSTANT FINAL)
    Q_PROPERTY(QPointF position READ position NOTIFY posed FINAL)
    Q_PROPERTY(qreal height READ height NOTIFY posed FINAL)
    Q_PROPERTY(qreal rotation READ rotation NOTIFY posed FINAL)
    Q_PROPERTY(qreal somersault READ somersault NOTIFY posed FINAL)
    Q_PROPERTY(qreal squash READ squash NOTIFY posed FINAL)
    Q_PROPERTY(qreal charge READ charge NOTIFY posed FINAL)
    Q_PROPERTY(qreal sink READ sink NOTIFY posed FINAL)
    Q_PROPERTY(qreal wind READ wind NOTIFY posed FINAL)
    Q_PROPERTY(qreal surge READ surge NOTIFY posed FINAL)
    Q_PROPERTY(qreal waited READ waited NOTIFY posed FINAL)
    Q_PROPERTY(bool facesLeft READ facesLeft NOTIFY posed FINAL)
    Q_PROPERTY(bool overBlock READ overBlock NOTIFY posed FINAL)
    Q_PROPERTY(QPointF marker READ marker NOTIFY posed FINAL)
    Q_PROPERTY(qreal markerShown READ markerShown NOTIFY posed FINAL)
    Q_PROPERTY(qreal entrance READ entrance NOTIFY posed FINAL)
    Q_PROPERTY(qreal netLength READ netLength NOTIFY posed FINAL)
    Q_PROPERTY(qreal netWidth READ netWidth NOTIFY posed FINAL)
    Q_PROPERTY(qreal veil READ veil NOTIFY posed FINAL)
    Q_PROPERTY(qreal missile READ missile NOTIFY posed FINAL)
    Q_PROPERTY(QPointF upwind READ upwind NOTIFY posed FINAL)
    Q_PROPERTY(QPointF lane READ lane NOTIFY posed FINAL)
    Q_PROPERTY(QPointF camera READ camera NOTIFY posed FINAL)
    /// The width and height about the camera that must be seen.
    Q_PROPERTY(QPointF span READ span NOTIFY posed FINAL)
    /// How much of that height the present jump fills.
    Q_PROPERTY(qreal filledHeight READ filledHeight NOTIFY posed FINAL)
    /// The middle of the target, or of its track.
    Q_PROPERTY(QPointF aim READ aim NOTIFY posed FINAL)
    /// The wind at its strongest.
    Q_PROPERTY(int fullWind READ fullWind NOTIFY posed FINAL)
    Q_PROPERTY(bool atFork READ atFork NOTIFY posed FINAL)
    Q_PROPERTY(bool chased READ chased NOTIFY posed FINAL)
    /// Until the surge arrives.
    Q_PROPERTY(int leadSeconds READ leadSeconds NOTIFY posed FINAL)
    /// A storm will hide the target.
    Q_PROPERTY(bool stormy READ stormy NOTIFY posed FINAL)
    /// A line on what is new about this jump. Often empty.
    Q_PROPERTY(QString advice READ advice NOTIFY advised FINAL)
    /// While the figure is down: why, how to do better, where it missed and where it should have
    /// landed.
    Q_PROPERTY(QString cause READ cause NOTIFY missed FINAL)
    Q_PROPERTY(QString remedy READ remedy NOTIFY missed FINAL)
    Q_PROPERTY(QPointF missedAt READ missedAt NOTIFY missed FINAL)
    Q_PROPERTY(QPointF wanted READ wanted NOTIFY missed FINAL)
    /// From 0 to 1: how much there is to lose, or how little time.
    Q_PROPERTY(qreal danger READ danger NOTIFY posed FINAL)
    Q_PROPERTY(int world READ world NOTIFY posed FINAL)
    Q_PROPERTY(int streak READ streak NOTIFY posed FINAL)
    Q_PROPERTY(int gems READ gems NOTIFY posed FINAL)
    /// The number of the block on which the furthest run of this kind ended; 0 for none.
    Q_PROPERTY(int furthest READ furthest NOTIFY posed FINAL)
    /// The share of the way to the goal; -1 on an endless course.
    Q_PROPERTY(qreal covered READ covered NOTIFY posed FINAL)
    /// The share of the way at which the spare net is given; negative if none is left.
    Q_PROPERTY(qreal spareAt READ spareAt NOTIFY posed FINAL)
    Q_PROPERTY(bool hasNet READ hasNet NOTIFY posed FINAL)
    /// The figure's place in the stack, in which each block stands at its age.
    Q_PROPERTY(qreal depth READ depth NOTIFY posed FINAL)
    Q_PROPERTY(bool grounded READ grounded NOTIFY posed FINAL)
    Q_PROPERTY(bool charging READ charging NOTIFY posed FINAL)
    Q_PROPERTY(bool fallen READ fallen NOTIFY posed FINAL)
    Q_PROPERTY(bool won READ won NOTIFY posed FINAL)
    /// A net has caught this jump once, so it can earn no centre.
    Q_PROPERTY(bool netTorn READ netTorn NOTIFY posed FINAL)
    Q_PROPERTY(int arrivals READ arrivals NOTIFY posed FINAL)
    /// -1 in a mode without a clock.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY posed FINAL)

public:
    enum Effect { Charge = 1, Land, Bonus, Gem, World, Goal };
    Q_ENUM(Effect)

    JumpGame()
        : Game(&m_simulation, jump::cues())
    { }

    Journey readJourney() const override;
    std::vector<Mode> modes() const override;
    std::vector<Stat> stats() const override;
    bool won() const override { return state().phase == jump::Phase::Cheering; }
    QString causeOfLoss() const override;
    qreal goalShare() const override { return covered(); }
    QString taskOf(const StarRule &rule) const override;
    Reward reward() const override;

    Q_INVOKABLE QString worldName(int world) const;

    const jump::State &state() const { return m_simulation.rules.state(); }

    JumpBlocks *blocks() { return &m_blocks; }
    static QStringList designs();
    QPointF position() const { return m_pose.position.to<QPointF>(); }
    qreal height() const { return m_pose.height; }
    qreal rotation() const { return m_pose.rotation; }
    qreal somersault() const { return m_pose.somersault; }
    qreal squash() const { return m_pose.squash; }
    qreal charge() const { return m_pose.charge; }
    qreal sink() const { return m_pose.sink; }
    qreal wind() const { return m_pose.wind; }
    qreal surge() const { return m_framing.surge(); }
    qreal waited() const { return m_pose.waited; }
    bool facesLeft() const { return m_pose.facesLeft; }
    bool overBlock() const { return m_pose.overBlock; }
    QPointF marker() const { return m_pose.marker.to<QPointF>(); }
    qreal markerShown() const { return m_pose.markerShown; }
    qreal entrance() const { return m_pose.entrance; }
    qreal netLength() const { return m_pose.netLength; }
    qreal netWidth() const { return m_pose.netWidth; }
    qreal veil() const { return m_pose.veil; }
    qreal missile() const { return m_pose.missile; }
    QPointF upwind() const { return m_pose.upwind.to<QPointF>(); }
    QPointF lane() const { return m_pose.lane.to<QPointF>(); }
    QPointF camera() const { return m_framing.centre(m_aheadMs).to<QPointF>(); }
    QPointF span() const { return m_framing.span(m_aheadMs).to<QPointF>(); }
    qreal filledHeight() const { return m_framing.filled(m_aheadMs).y; }
    QPointF aim() const { return jump::project(state().target().centre).to<QPointF>(); }
    int fullWind() const { return state().target().plan.wind; }
    bool atFork() const { return state().atFork(); }
    bool chased() const { return state().chaseMs > 0; }
    int leadSeconds() const { return state().leadSeconds(); }
    bool stormy() const { return state().target().plan.veiled && !won(); }
    QString advice() const { return m_advice; }
    int world() const { return state().world(); }
    int streak() const { return state().streak; }
    int gems() const { return state().gems; }
    int furthest() const { return m_furthest; }
    qreal covered() const;
    qreal spareAt() const { return state().spareAt / qreal(wayLength()); }
    bool hasNet() const { return state().hasNet(); }
    QString cause() const { return fallen() ? jump::causeOf(state().miss) : QString(); }
    QString remedy() const { return jump::remedyFor(state()); }
    QPointF missedAt() const { return jump::missMark(state()).to<QPointF>(); }
    QPointF wanted() const
    {
        return jump::onScreen(state(), state().target().place()).to<QPointF>();
    }
    qreal danger() const;
    qreal depth() const;
    bool grounded() const { return state().grounded(); }
    bool charging() const { return state().phase == jump::Phase::Charging; }
    bool fallen() const { return state().fallen(); }
    bool netTorn() const { return state().netTorn; }
    int arrivals() const { return state().arrivals; }
    int secondsLeft() const { return state().timed ? (state().timeLeftMs + 999) / 1000 : -1; }

signals:
    void posed();
    void advised();
    void missed();

private:
    void layOut(const Setup &setup) override;
    void resetScene() override;
    void stepScene(const Events &events) override;
    void presentScene(float blend) override;
    /// Told from the state, since a restored round has no setup. Endless if no stage matches.
    jump::Course playedCourse() const;
    /// The name of the counter that holds this round's record; empty if it keeps none.
    QString furthestName() const;
    /// In blocks, by the way faced and then by the safe ones.
    int wayLength() const;

    SimulationOf<jump::Rules> m_simulation{{jump::Course(), 0}};
    int m_furthest = 0;
    QString m_advice;
    bool m_fallen = false;
    float m_aheadMs = 0;
    jump::Pose m_pose;
    jump::Framing m_framing;
    JumpBlocks m_blocks{this};
};
