#pragma once

#include "input/controls.h"

#include <QQuickItem>

/// Plays by mouse: the way from `origin` to the pointer works a stick, and the left button is the
/// primary action. It leaves touches to other items.
class MouseControl : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        Controls *controls READ controls WRITE setControls NOTIFY controlsChanged REQUIRED FINAL)
    Q_PROPERTY(Use use MEMBER m_use NOTIFY useChanged FINAL)
    /// What the player steers, in this item's coordinates.
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY originChanged FINAL)

public:
    enum Use {
        Clicks, ///< And no more.
        Steers, ///< Once it has moved, and until a direction key or a finger takes over.
        Aims,   ///< Once it has moved, and until a finger takes over.
        /// After a click, and until Left or Right takes over, with a stick that is barely pushed.
        /// The right button is Up.
        Points,
    };
    Q_ENUM(Use)

    explicit MouseControl(QQuickItem *parent = nullptr);

    Controls *controls() const { return m_controls; }
    void setControls(Controls *controls);

signals:
    void controlsChanged();
    void useChanged();
    void originChanged();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { event->accept(); }
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseUngrabEvent() override;

private:
    void setInCharge(bool inCharge);
    void yieldTo(Controls::Button button);
    void point();

    QPointer<Controls> m_controls;
    Use m_use = Clicks;
    QPointF m_origin;
    bool m_inCharge = false;
    QList<Controls::Button> m_held;
    QTimer m_poll;
};
