#pragma once

#include "core/input.h"
#include "input/inputwatch.h"
#include "input/keymap.h"
#include "input/recogniser/symbols.h"

#include <QPointF>

#include <array>
#include <deque>
#include <functional>

/// Gathers keys and on-screen controls into the Input of each step.
///
/// Every change waits in a queue with the time it happened, and goes to the step that time falls
/// in. That, not the frame in which it was delivered, is what makes rounds repeatable.
class Controls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Round has the controls")
    /// Set by a view that shows its field turned a quarter anticlockwise, to turn input with it.
    Q_PROPERTY(bool rotated MEMBER m_rotated NOTIFY rotatedChanged FINAL)
    /// False where the direction keys steer a ship, instead of pointing across the field.
    Q_PROPERTY(bool keysRotate MEMBER m_keysRotate NOTIFY keysRotateChanged FINAL)
    /// Whether a person's input reaches the game. Touch areas go when this is false and their
    /// fingers have lifted, so that a thumb can stay down through a pause.
    Q_PROPERTY(bool enabled READ enabled NOTIFY enabledChanged FINAL)

public:
    /// Action, for QML. Directions are as seen on the screen.
    enum Button { Up, Right, Down, Left, Primary, Secondary };
    Q_ENUM(Button)

    enum class Phase {
        Off,
        /// The game stands still, but hands may get ready. What they hold when it goes on counts,
        /// and nothing else that they do.
        Frozen,
        Live,
    };

    using QObject::QObject;

    /// Takes keys, and the times of all events, from `watch`.
    void listenTo(InputWatch *watch);
    InputWatch *watch() const { return m_watch; }

    void setKeyChoices(const keymap::Choices &choices) { m_keyChoices = choices; }

    bool enabled() const { return m_phase != Phase::Off; }
    /// Leaving Live cancels all that is held, and centres the sticks.
    void setPhase(Phase phase, Instant time);

    Q_INVOKABLE void press(Controls::Button button);
    Q_INVOKABLE void release(Controls::Button button);
    /// Ends a press that the player did not mean to finish.
    Q_INVOKABLE void cancel(Controls::Button button);
    Q_INVOKABLE void tap(Controls::Button button);

    /// Vectors are as seen on the screen, and no longer than 1.
    Q_INVOKABLE void setStick(QPointF vector) { add(&Input::stick, Vec2::of(vector), eventTime()); }
    Q_INVOKABLE void setAim(QPointF vector) { add(&Input::aim, Vec2::of(vector), eventTime()); }

    /// A Symbol, whose stroke has just ended.
    Q_INVOKABLE void draw(int symbol) { add(Symbol(symbol), eventTime()); }

    void add(Symbol symbol, Instant time);
    void add(Vec2 Input::*stick, Vec2 vector, Instant time);

    /// The way to the mouse, which counts while no thumb pushes that stick.
    void setMouse(Vec2 Input::*stick, Vec2 vector);

    /// An action held by two keys or fingers begins with the first and ends with the last.
    void add(Action action, Edge::Kind kind, Instant time);

    /// The input of the step that ends at `end`. Valid until the next call.
    const Input &take(Instant end);

    /// The input of the last step, with every change that still waits.
    Input latest() const;

    /// Forgets all but what is held down, for a new round.
    void clear();

signals:
    /// At once, for feedback that should not wait for the step that takes the press.
    void pressed(Controls::Button button);
    void rotatedChanged();
    void keysRotateChanged();
    void enabledChanged();

private:
    struct Hold
    {
        int count = 0;
        Instant since;
        Action inField = Action::Up;
        bool carried = false; ///< Over from before play went on.
    };

    struct Change
    {
        Instant time;
        std::function<void(Input &)> apply;
    };

    Instant eventTime() const { return m_watch ? m_watch->eventTime() : steadyNow(); }
    void enqueue(Instant time, std::function<void(Input &)> apply);
    void enqueue(Instant time, Edge edge);
    Action inField(Action action) const;
    void begin(Action action, Edge::Kind kind, Instant time);
    void enqueueSticks(Instant time);
    void handleKey(const QKeyEvent *event);
    void holdKey(const QKeyEvent *event, Edge::Kind kind);
    void dropKeys();

    InputWatch *m_watch = nullptr;
    Phase m_phase = Phase::Off;
    bool m_rotated = false;
    bool m_keysRotate = true;
    keymap::Choices m_keyChoices;
    /// A key that pressed a button of a menu stands for no action until it is let go.
    QHash<quint64, std::optional<Action>> m_keysDown;
    Input m_thumbs; ///< Only the sticks of these two are used.
    Input m_mouse;
    std::array<Hold, ActionCount> m_holds;
    std::deque<Change> m_queue;
    Input m_input;
};
