#pragma once

#include "services/savefolder.h"
#include "services/service.h"

#include <QSet>

/// Tells the player about trouble with saved data: one message at a time, and each only once.
class Notices : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// The oldest message not yet dismissed, as plain text; empty if there is none.
    Q_PROPERTY(QString current READ current NOTIFY currentChanged FINAL)
    /// While this is set, messages wait.
    Q_PROPERTY(bool held MEMBER m_held NOTIFY currentChanged FINAL)

public:
    explicit Notices(const SaveFolder *folder, QObject *parent = nullptr);
    static Notices *create(QQmlEngine *engine, QJSEngine *) { return serviceOf<Notices>(engine); }

    QString current() const;
    Q_INVOKABLE void dismiss();

signals:
    void currentChanged();

private:
    void add(const SaveTrouble &trouble);
    static QString describe(const SaveTrouble &trouble);

    QList<SaveTrouble> m_waiting;
    QSet<QString> m_toldPaths;
    bool m_held = false;
};
