#pragma once

#include <QQmlEngine>

/// Finds the object behind a QML singleton. Services are children of the engine's parent, so that
/// they exist before any QML does and each test can have a set of its own.
template <typename Service>
Service *serviceOf(const QQmlEngine *engine)
{
    auto *service = engine->parent()->findChild<Service *>(QString(), Qt::FindDirectChildrenOnly);
    QJSEngine::setObjectOwnership(service, QJSEngine::CppOwnership);
    return service;
}
