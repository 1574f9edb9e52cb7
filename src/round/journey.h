#pragma once

#include "round/stagereader.h"

#include <functional>

/// What a won round must also have done, for a second or a third star.
struct StarRule
{
    QString stat;
    int limit = 0;
    bool atMost = false;
    QString task; ///< In words, if the usual ones will not do.

    bool isMetBy(int number) const { return atMost ? number <= limit : number >= limit; }
};

/// Its text is as in the file: see Journey::translate().
struct Stage
{
    static constexpr int MostStars = 3;

    int number = 0; ///< From 1.
    int world = 0;  ///< From 1.
    StageReader file;
    QString name;
    QString idea;
    QString goal;
    QString art;      ///< A picture of its idea; may be empty.
    QStringList tale; ///< Pictures that tell what follows its win.
    std::vector<StarRule> rules;
};

/// A game's stages, read from resources/stages. docs/stages.md describes the files.
struct Journey
{
    struct World
    {
        QString name;
        QString art;
    };

    /// Reads the fields of a stage that are the game's own.
    using Check = std::function<void(const StageReader &)>;

    /// From the folder of that name, under THUMBCADE_STAGES if it is there. Stars may ask for
    /// `stats`.
    static Journey load(const QString &gameId, const QStringList &stats, const Check &check);
    static QString translate(const QString &text);

    QString mode; ///< The id of the mode in which it is played.
    std::vector<World> worlds;
    std::vector<Stage> stages;
    QString ending;
    QString mistake; ///< Names the file and the field. A journey with one must not be played.
};
