#pragma once

#include <QString>

#include <map>
#include <vector>

/// Ids are saved, and so never change. Names and details are shown, and so are translated.
struct Option
{
    QString id;
    QString name;
};

/// A row of options on the begin panel.
struct Choice
{
    QString id;
    QString name;
    std::vector<Option> options;
    int preset = 0;      ///< The option in force until the player picks one.
    bool ranked = true;  ///< Each option has a top ten of its own.
    bool ladder = false; ///< The options are levels: a win offers the next.
};

struct Mode
{
    QString id;
    QString name;
    QString detail;
    std::vector<Choice> choices;
    bool recordsScores = true;
    bool pauses = true; ///< If not, the round runs on behind the pause panel.
    bool suspends = true;
    bool countsDown = true; ///< On resuming, because the game will not wait for the player.

    /// The mode that is seeded by the date, so that everyone gets the same round.
    static Mode ofTheDay(const QString &detail, std::vector<Choice> looks = {});
};

/// All that decides a round besides the player's input.
struct Setup
{
    QString mode;
    std::map<QString, QString> options; ///< The id of an option for each of the mode's choices.
    std::uint32_t seed = 0;

    bool isDaily() const;

    /// Which of the choice's options is picked; its preset if none is.
    int indexIn(const Choice &choice) const;

    static void fields(auto &self, auto field)
    {
        field("mode", self.mode);
        field("options", self.options);
        field("seed", self.seed);
    }
};
