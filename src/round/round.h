#pragma once

#include "career/scoretable.h"
#include "input/controls.h"
#include "round/game.h"
#include "round/journeymap.h"
#include "round/modemenu.h"
#include "round/suspensions.h"

#include <QTimer>

#include <memory>

/// What a Round needs from the program around it.
struct RoundContext
{
    SaveFolder *folder = nullptr;
    Profile *profile = nullptr;
    Suspensions *suspensions = nullptr;
    std::optional<std::uint32_t> seed; ///< Of the first round; later ones count up from it.
    bool autoplay = false;
    std::function<Instant()> now = steadyNow;
    std::function<QDate()> today = &QDate::currentDate;
    QString invitation;
    QString mode;  ///< To show on the begin panel, whatever was picked or suspended before.
    int stage = 0; ///< Likewise.
};

/// The life of an open game, the same for all of them: its states, its clock, its input, its
/// scores and its suspension.
///
///     Begin -> Playing <-> Paused        play() starts afresh from any state,
///                 '-> Over               and chooseMode() returns to Begin.
///
/// However a round is left for good, it is paid what it has earned. One that is left for the begin
/// panel is not: it waits there, until it is resumed or another is played.
class Round : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Arcade.openRound()")
    Q_PROPERTY(Game *game READ game CONSTANT FINAL)
    Q_PROPERTY(Controls *controls READ controls CONSTANT FINAL)
    Q_PROPERTY(ModeMenu *menu READ menu CONSTANT FINAL)
    Q_PROPERTY(JourneyMap *journey READ journey CONSTANT FINAL)
    Q_PROPERTY(ScoreTable *scores READ scores CONSTANT FINAL)
    Q_PROPERTY(State state READ state NOTIFY stateChanged FINAL)
    /// The mode and its ranked options, such as "Walls · Fast".
    Q_PROPERTY(QString title READ title NOTIFY titleChanged FINAL)
    /// The title of the round that waits behind the begin panel; empty if none does.
    Q_PROPERTY(QString waitingTitle READ waitingTitle NOTIFY titleChanged FINAL)
    Q_PROPERTY(int waitingScore READ waitingScore NOTIFY titleChanged FINAL)
    /// Playing, or paused in a mode that does not pause.
    Q_PROPERTY(bool running READ running NOTIFY stateChanged FINAL)
    /// The address given by --join, for the game to act on; otherwise empty.
    Q_PROPERTY(QString invitation READ invitation CONSTANT FINAL)
    Q_PROPERTY(int score READ score NOTIFY scoreChanged FINAL)
    /// 3, 2, 1 after a resume, while the game stands still; otherwise 0.
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged FINAL)
    /// True for a moment after the end, so that a panicked tap cannot skip the score.
    Q_PROPERTY(bool locked READ locked NOTIFY lockedChanged FINAL)
    Q_PROPERTY(bool won READ won NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool lost READ lost NOTIFY stateChanged FINAL)
    /// A stage is over, and not won.
    Q_PROPERTY(bool failed READ failed NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool timeUp READ timeUp NOTIFY stateChanged FINAL)
    /// The round is won, and there is an open stage after it.
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY stateChanged FINAL)
    Q_PROPERTY(bool endsJourney READ endsJourney NOTIFY stateChanged FINAL)
    /// The finished round's place in the top ten, or 0.
    Q_PROPERTY(int rank READ rank NOTIFY stateChanged FINAL)
    /// The round has passed a best score that was there to beat.
    Q_PROPERTY(bool ahead READ ahead NOTIFY aheadChanged FINAL)

public:
    enum State { Begin, Playing, Paused, Over };
    Q_ENUM(State)

    static constexpr std::chrono::milliseconds CountdownBeat{400};
    static constexpr std::chrono::milliseconds LockTime{700};
    static constexpr std::chrono::seconds SaveInterval{10};

    /// Opens paused if the game has a suspended round.
    Round(const QString &gameId, std::unique_ptr<Game> game, RoundContext context,
          QObject *parent = nullptr);

    /// A round still in play is suspended.
    ~Round() override;

    Game *game() const { return m_game; }
    Controls *controls() { return &m_controls; }
    ModeMenu *menu() { return &m_menu; }
    JourneyMap *journey() { return &m_journey; }
    ScoreTable *scores() { return &m_scores; }
    State state() const { return m_state; }
    QString title() const;
    QString waitingTitle() const;
    int waitingScore() const { return m_waiting ? m_waiting->score : 0; }
    bool running() const { return m_state == Playing || (m_state == Paused && !m_menu.pauses()); }
    QString invitation() const { return m_context.invitation; }
    int score() const { return m_score; }
    int countdown() const { return m_countdown; }
    bool locked() const { return m_lock.isActive(); }
    bool won() const { return m_state == Over && m_game->won(); }
    bool lost() const { return m_state == Over && m_game->outcome() == Outcome::Lost; }
    bool failed() const { return (lost() || timeUp()) && m_menu.stage(); }
    bool timeUp() const { return m_state == Over && m_game->outcome() == Outcome::TimeUp; }
    bool hasNext() const;
    bool endsJourney() const;
    int rank() const { return m_rank; }
    bool ahead() const { return m_ahead; }

    /// The game's first three stats, each as {name, value}.
    Q_INVOKABLE QVariantList stats() const;
    Q_INVOKABLE QString causeOfLoss() const
    {
        return lost() ? m_game->causeOfLoss() : timeUp() ? m_game->winner() : QString();
    }
    /// The best of each mode but the journey, and of each stage in the picked stage's world, as
    /// {title, points}. Those without a score are left out.
    Q_INVOKABLE QVariantList bests() const;

    Q_INVOKABLE void play();
    Q_INVOKABLE void playNext();
    /// Also suspends the round to disk.
    Q_INVOKABLE void pause();
    /// The paused round, or the one that waits.
    Q_INVOKABLE void resume();
    /// Ends a paused round where it stands.
    Q_INVOKABLE void end();
    Q_INVOKABLE void chooseMode();

    /// Pauses, and gives the disk a moment: the process may be about to end.
    Q_INVOKABLE void interrupt();

    /// Runs the steps that are due. Call once a frame while running.
    Q_INVOKABLE void advance();

signals:
    void stateChanged();
    void titleChanged();
    void scoreChanged();
    void aheadChanged();
    void countdownChanged();
    void lockedChanged();
    /// A new round has been laid out and is about to run.
    void started();
    void ended();

private:
    struct WaitingRound
    {
        SuspendedRound round;
        int score = 0;
        Settlement settlement;
    };

    bool unfinished() const { return m_state == Playing || m_state == Paused; }
    SuspendedRound suspended() const { return {m_gameId, m_id, m_setup, m_game->snapshot()}; }
    void suspend();
    void leaveWaiting();
    fields::Error restore(const SuspendedRound &round);
    void layOut();
    void show();
    void step(Instant end);
    Settlement settlement() const;
    int settle(const Settlement &settlement);
    void finish();
    void enter(State state, int countdown = 0);
    void setCountdown(int count);
    bool publishScore();
    void log() const;

    const QString m_gameId;
    const RoundContext m_context;
    Game *m_game;
    Controls m_controls{this};
    ModeMenu m_menu;
    JourneyMap m_journey;
    ScoreTable m_scores;
    FixedStep m_clock;
    QTimer m_lock;
    Setup m_setup;
    QString m_id; ///< Empty until the round is first suspended.
    Duration m_unsavedPlay{};
    std::optional<WaitingRound> m_waiting;
    State m_state = Begin;
    std::uint32_t m_nextSeed;
    Instant m_countdownEnd;
    int m_countdown = 0;
    int m_score = 0;
    int m_rank = 0;
    bool m_ahead = false;
};
