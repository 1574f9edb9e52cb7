#pragma once

#include "games/arena/arenaroster.h"
#include "games/arena/arenascene.h"
#include "games/arena/terrain.h"
#include "render/crowdsource.h"
#include "round/cueplayer.h"

#include <QRectF>

/// An arena as one of its players sees it. It only reads the state, wherever that is stepped.
class ArenaStage : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ArenaGame has the stage")
    Q_PROPERTY(CrowdSource *terrain READ terrain CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *world READ world CONSTANT FINAL)
    Q_PROPERTY(CrowdSource *faces READ faces CONSTANT FINAL)
    /// The arena as a disc of radius 1.
    Q_PROPERTY(CrowdSource *map READ map CONSTANT FINAL)
    /// By rank: the first, the player and their friends, and then the best of the rest.
    Q_PROPERTY(ArenaRoster *leaders READ leaders CONSTANT FINAL)
    Q_PROPERTY(ArenaRoster *tags READ tags CONSTANT FINAL)
    /// The nearest friends, in view or not.
    Q_PROPERTY(ArenaRoster *markers READ markers CONSTANT FINAL)
    /// How many of the leaders there is room for.
    Q_PROPERTY(int leaderRows MEMBER m_leaderRows WRITE setLeaderRows NOTIFY shown FINAL)
    /// 0 for the hive, and else a world of the journey.
    Q_PROPERTY(int scenery READ scenery NOTIFY shown FINAL)
    /// Whether the leaders matter.
    Q_PROPERTY(bool contest READ contest NOTIFY shown FINAL)
    /// The match is in a room.
    Q_PROPERTY(bool party READ party NOTIFY shown FINAL)
    Q_PROPERTY(bool teams READ teams NOTIFY shown FINAL)
    Q_PROPERTY(QString goal READ goal NOTIFY presented FINAL)
    /// Of the task in hand, from 0 to 1.
    Q_PROPERTY(qreal goalShare READ goalShare NOTIFY presented FINAL)
    /// Those left in a stage, with the present one; 0 where they are not counted.
    Q_PROPERTY(int lives READ lives NOTIFY presented FINAL)
    /// Each saves the player from a crash.
    Q_PROPERTY(int spareLives READ spareLives NOTIFY presented FINAL)
    /// Dead, and about to be born again.
    Q_PROPERTY(bool returning READ returning NOTIFY presented FINAL)
    Q_PROPERTY(int blueScore READ blueScore NOTIFY presented FINAL)
    Q_PROPERTY(int redScore READ redScore NOTIFY presented FINAL)
    /// The player's team would win if the match ended now.
    Q_PROPERTY(bool teamAhead READ teamAhead NOTIFY presented FINAL)
    Q_PROPERTY(QPointF camera READ camera NOTIFY presented FINAL)
    /// The units from the head to the nearest edge of the view.
    Q_PROPERTY(qreal sight READ sight NOTIFY presented FINAL)
    Q_PROPERTY(bool alive READ alive NOTIFY presented FINAL)
    Q_PROPERTY(bool boosting READ boosting NOTIFY presented FINAL)
    Q_PROPERTY(int kills READ kills NOTIFY presented FINAL)
    Q_PROPERTY(int skin READ skin NOTIFY presented FINAL)
    /// -1 in a mode without a clock.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY presented FINAL)
    /// From 0 to 1, by how near the nearest rival's head is.
    Q_PROPERTY(qreal danger READ danger NOTIFY presented FINAL)

public:
    /// What only this view of the arena can tell is added to `cues`.
    ArenaStage(CuePlayer *cues, QObject *parent)
        : QObject(parent)
        , m_cues(cues)
    { }

    /// `state` must stay in place until the next call. Snakes without one of `names` are bots.
    void show(const arena::State *state, int self, const QMap<int, QString> &names = {});
    void step(const arena::Changes &changes);
    void preview(arena::Command intent) { m_scene.setIntent(intent); }
    void present(float blend);

    const arena::State &state() const { return *m_state; }
    const arena::Snake &self() const { return m_state->snakes[m_self]; }

    const QStringList &names() const { return m_names; }

    CrowdSource *terrain() { return &m_terrain; }
    CrowdSource *world() { return &m_world; }
    CrowdSource *faces() { return &m_faces; }
    CrowdSource *map() { return &m_map; }
    ArenaRoster *leaders() { return &m_leaders; }
    ArenaRoster *tags() { return &m_tags; }
    ArenaRoster *markers() { return &m_markers; }
    void setLeaderRows(int rows);
    int scenery() const { return int(m_state->course.scenery); }
    bool contest() const { return m_state->isContest(); }
    bool party() const { return m_state->party; }
    bool teams() const { return m_state->format == arena::Format::Teams; }
    QString goal() const;
    qreal goalShare() const;
    int lives() const;
    int spareLives() const { return m_state->nemesis.spareLives; }
    bool returning() const { return !alive() && m_state->returns(self()) && !m_state->finished(); }
    int blueScore() const { return m_state->teamScore(0); }
    int redScore() const { return m_state->teamScore(1); }
    bool teamAhead() const
    {
        return teams() && m_state->snakes[m_state->winner()].sidesWith(self());
    }
    QPointF camera() const { return m_scene.camera().to<QPointF>(); }
    qreal sight() const { return m_scene.sight(); }
    bool alive() const { return self().alive; }
    bool boosting() const { return self().boosting; }
    int kills() const { return self().kills; }
    int skin() const { return self().skin; }
    int secondsLeft() const;
    qreal danger() const;
    /// Empty for what is no snake.
    Q_INVOKABLE QString nameOf(int snake) const { return m_names.value(snake); }
    Q_INVOKABLE bool isOwn(int snake) const { return snake == m_self; }
    Q_INVOKABLE int bountyOn(int snake) const { return m_state->bountyOn(snake); }
    /// White for what is no snake.
    Q_INVOKABLE QColor tintOf(int snake) const;
    Q_INVOKABLE QColor tintOfTeam(int team) const;
    Q_INVOKABLE QString nameOfTeam(int team) const;
    /// In words, for a Snake::killer.
    Q_INVOKABLE QString deathBy(int killer) const;
    /// This and the next are empty unless the match counts lives, and this but for a friend.
    Q_INVOKABLE QString crashOf(int victim, int killer) const;
    Q_INVOKABLE QString livesOf(int snake) const;
    /// What the task in hand asks; empty if there is none.
    Q_INVOKABLE QString order() const;
    Q_INVOKABLE QString advice() const;
    /// What to know of a giant or a nemesis.
    Q_INVOKABLE QString threatOf(int snake) const;
    /// One in its armour, which falls when the stage is won and is nobody's kill.
    Q_INVOKABLE bool isGiant(int snake) const
    {
        return m_state->snakes.at(snake).driver == arena::Driver::Giant;
    }
    Q_INVOKABLE bool isNemesis(int snake) const
    {
        return snake > 0 && snake == m_state->nemesis.snake;
    }
    /// Whether a rival or a hazard is in `area`, which is in units.
    Q_INVOKABLE bool hasDangerIn(const QRectF &area) const;

signals:
    void shown();
    void presented();

private:
    ArenaRoster::Place placeOf(int index) const;
    void nameNemesis();
    void rank();
    void noteRank(int rank);
    void tag();
    void markFriends();
    bool isFriend(int index) const { return std::ranges::contains(m_friends, index); }

    CuePlayer *m_cues;
    const arena::State *m_state = nullptr;
    int m_self = 0;
    unsigned m_steps = 0;
    int m_bestRank = 0;
    int m_rankedScore = 0; ///< The player's, as the leaders show it.
    int m_leaderRows = 5;
    bool m_feasting = false;
    bool m_dizzy = false;
    QStringList m_names;
    std::vector<int> m_friends;
    std::vector<int> m_tagged; ///< For each tag, the snake that wears it, or -1.
    arena::Scene m_scene;
    CrowdSource m_terrain{[this](Batch &batch) { arena::drawTerrain(batch, *m_state); }, this};
    CrowdSource m_world{[this](Batch &batch) { m_scene.draw(batch); }, this};
    CrowdSource m_faces{[this](Batch &batch) { m_scene.drawFaces(batch); }, this};
    CrowdSource m_map{[this](Batch &batch) { m_scene.drawMap(batch); }, this};
    ArenaRoster m_leaders{10, this};
    ArenaRoster m_markers{6, this};
    ArenaRoster m_tags{12, this};
};
