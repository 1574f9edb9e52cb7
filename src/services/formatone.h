#pragma once

#include <QJsonObject>

/// A file of format 1, with its stages numbered as they are now. Each chapter of Spells was one
/// stage then, and counts as the last of that chapter's five.
QJsonObject renumberStages(const QString &fileName, QJsonObject contents);
