#pragma once

#include "career/progress.h"
#include "career/settlement.h"
#include "round/cueplayer.h"
#include "round/journey.h"
#include "round/mode.h"
#include "round/simulation.h"
#include "round/stat.h"

/// What a game gives the Round: its rules, its cues, and a model of them for its view. A game is
/// only ever called: it has no timer, reads no file and sees no input event.
class Game : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")
    Q_PROPERTY(CuePlayer *cues READ cues CONSTANT FINAL)

public:
    /// What the game keeps from round to round. The Round connects it to the profile.
    Progress *progress() { return &m_progress; }
    const Progress *progress() const { return &m_progress; }
    CuePlayer *cues() { return &m_cues; }

    /// Lays out a new round. Also called to show, behind the begin panel, what is being chosen.
    void start(const Setup &setup);
    void step(Inputs inputs);
    /// Brings the view up to date and plays the cues, once a frame. The present lies `blend` of the
    /// way from the last step to the next.
    void present(float blend);

    Duration stepLength() const { return m_simulation->stepLength(); }
    int score(int seat = 0) const { return m_simulation->score(seat); }
    Outcome outcome(int seat = 0) const { return m_simulation->outcome(seat); }
    Snapshot snapshot() const { return m_simulation->snapshot(); }
    std::vector<InputSource> players(Skill skill, std::uint32_t seed) const
    {
        return m_simulation->players(skill, seed);
    }
    std::uint64_t hash() const { return m_simulation->hash(); }

    /// What restore() takes, to give the round the same future.
    QJsonValue save() const { return snapshot()(); }
    /// Changes nothing if it returns an error.
    fields::Error restore(const QJsonValue &saved);

    /// Asked again whenever the language changes or the begin panel comes back.
    virtual std::vector<Mode> modes() const = 0;
    /// The part of progress() that such a round plays with, for Setup::upgrades.
    virtual Counters upgradesFor(const Setup &) const { return {}; }
    /// All that can be had, for measuring balance.
    virtual Counters mostUpgrades() const { return {}; }
    /// How the round has gone. The over panel shows the first three, and stars may ask for any.
    virtual std::vector<Stat> stats() const { return {}; }
    /// True from the moment of victory, which may be before outcome() says so.
    virtual bool won() const { return outcome() == Outcome::Won; }
    /// Why a lost round was lost, in a few words for the result panel.
    virtual QString causeOfLoss() const { return {}; }
    /// The same for one whose time ran out, if somebody else has won it.
    virtual QString winner() const { return {}; }
    /// How much of a stage's goal has been done, from 0 to 1.
    virtual qreal goalShare() const { return 0; }
    /// The same for the result panel, if a percentage would mislead.
    virtual QString goalStanding() const { return {}; }
    /// What a star asks for, as one would tell a friend. This has the words for score and seconds.
    virtual QString taskOf(const StarRule &rule) const;
    /// What the round adds to progress() if it ends now.
    virtual Reward reward() const { return {}; }

    /// Read afresh, and perhaps with a mistake. A game with a journey returns loadJourney().
    virtual Journey readJourney() const { return {}; }
    /// Read once. It ends the program if there is a mistake, which the tests would have found.
    const Journey &journey() const;
    /// Null unless `setup` is in the journey's mode.
    const Stage *stageOf(const Setup &setup) const;
    /// One of stats(), or "score".
    Stat stat(const QString &id) const;
    /// Which of that stage's stars the round earns if it ends now.
    std::bitset<Stage::MostStars> starsIn(const Stage &stage) const;

    virtual Input botInput(int seat) { return m_simulation->botInput(seat); }
    /// Called before present() with the controls as they stand, which no step may have taken yet.
    /// What is drawn from them, such as a flame, answers in the very next frame.
    virtual void preview(const Input &) { }

protected:
    /// Both outlive the game; the simulation is usually a member of the subclass.
    Game(Simulation *simulation, std::span<const Cue> cues);
    void setSimulation(Simulation *simulation) { m_simulation = simulation; }

    /// `check` reads the game's own fields of a stage, as layOut() does from Stage::file.
    Journey loadJourney(const QString &gameId, const Journey::Check &check) const;
    /// For modes().
    Mode journeyMode(std::vector<Choice> choices = {}) const;

    /// Gives the simulation new rules, from `setup` and nothing else.
    virtual void layOut(const Setup &setup) = 0;
    /// The scene follows the rules through these three: a round was started or restored, a step was
    /// taken, and a frame is due.
    virtual void resetScene() { }
    virtual void stepScene(const Events &) { }
    virtual void presentScene(float /*blend*/) { }

private:
    Simulation *m_simulation;
    CuePlayer m_cues;
    Progress m_progress{this};
    mutable std::optional<Journey> m_journey;
};
