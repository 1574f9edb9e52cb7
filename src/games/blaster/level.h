#pragma once

#include "games/blaster/rules/state.h"

#include <QString>

namespace blaster {

inline constexpr int LevelCount = 10;

/// A level file, read. docs/levels.md describes the format.
struct Level
{
    std::vector<Wave> waves;
    QString error; ///< If not empty, it names the file and the field, and there are no waves.

    static Level parse(const QByteArray &json, const QString &fileName);
    /// One of ours, from 1.
    static Level load(int number);
};

} // namespace blaster
