#pragma once

#include "net/discovery.h"

#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <memory>

/// The rooms on the local network. It has no socket unless it is active.
class ArenaNearby : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY activeChanged FINAL)
    /// Each is {name, detail, url}.
    Q_PROPERTY(QVariantList rooms READ rooms NOTIFY roomsChanged FINAL)

public:
    bool active() const { return m_finder != nullptr; }
    void setActive(bool on);
    QVariantList rooms() const;

signals:
    void activeChanged();
    void roomsChanged();

private:
    std::unique_ptr<net::Finder> m_finder;
};
