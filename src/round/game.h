#pragma once

#include "career/progress.h"
#include "career/settlement.h"
#include "core/fixedstep.h"
#include "core/input.h"
#include "core/outcome.h"
#include "round/mode.h"
#include "round/stat.h"
#include "services/fields.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

/// What a game gives the Round. A game is only ever called: it has no timer, reads no file and
/// sees no input event. A subclass wraps the game's rules and adds the properties its view needs.
class Game : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Games come from the catalogue")

public:
    /// What the game keeps from round to round. The Round connects it to the profile.
    Progress *progress() { return &m_progress; }
    const Progress *progress() const { return &m_progress; }

    /// Asked again whenever the language changes or the begin panel comes back.
    virtual std::vector<Mode> modes() const = 0;
    virtual Duration stepLength() const = 0;

    /// Lays out a new round. Also called to show, behind the begin panel, what is being chosen.
    virtual void start(const Setup &setup) = 0;

    virtual void step(const Input &input) = 0;

    /// What the bot would do in the next step.
    virtual Input botInput() = 0;

    /// Called before present() with the controls as they stand, which no step may have taken yet. A
    /// cue drawn from them, such as a flame, answers in the very next frame. Rules never see this.
    virtual void preview(const Input &) { }

    /// Brings the view's properties up to date, once a frame. The present lies `blend` of the way
    /// from the last step to the next.
    virtual void present(float blend) = 0;

    virtual int score() const = 0;
    virtual Outcome outcome() const = 0;

    /// Two or three figures that tell how the round went, for the over panel.
    virtual std::vector<Stat> stats() const { return {}; }

    /// What the round adds to progress() if it ends now.
    virtual Reward reward() const { return {}; }

    /// A copy of the round's whole state, which can turn itself into JSON later, on another thread.
    using Snapshot = std::function<QJsonValue()>;
    virtual Snapshot snapshot() const = 0;

    /// What restore() takes, to give the round the same future.
    QJsonValue save() const { return snapshot()(); }

    /// Changes nothing if it returns an error.
    virtual fields::Error restore(const QJsonValue &saved) = 0;

protected:
    static Snapshot snapshotOf(const auto &state)
    {
        return [state] { return fields::write(state); };
    }

    /// Reads a State, and hands it to `adopt` if its own isValid() agrees that rules can run on it.
    template <typename State>
    static fields::Error restoreState(const QJsonValue &saved, auto adopt)
    {
        State state;
        if (fields::Error error = fields::read(saved, state))
            return error;
        if (!state.isValid())
            return fields::BadValue();
        adopt(std::move(state));
        return std::nullopt;
    }

private:
    Progress m_progress{this};
};
