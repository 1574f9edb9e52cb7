#pragma once

#include <QJsonObject>

/// A file of format 1, with its stages numbered as they are now. Each chapter of Spells was one
/// stage then, and counts as the last of that chapter's five. Blaster's ten levels are among its
/// first twelve stages.
QJsonObject renumberStages(const QString &fileName, QJsonObject contents);
