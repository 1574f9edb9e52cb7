#pragma once

#include <QDate>
#include <QStringList>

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
    enum class Kind {
        Rules,   ///< Each option has a top ten of its own.
        Stage,   ///< Likewise, and the options are a journey's stages, picked on its map.
        Assist,  ///< The preset competes in the usual top ten, and each other option apart.
        Variant, ///< Likewise, for what is no help to the player.
        Twist,   ///< A Variant that is picked on a page of the game's own.
        Look,    ///< Makes no difference to a score.
    };

    QString id;
    QString name;
    std::vector<Option> options;
    int preset = 0; ///< The option of a Setup that names none. Saved tables depend on it.
    Kind kind = Kind::Rules;
    int easiest = 1;      ///< The option of an Assist that helps most.
    int offered = preset; ///< The option that the menu shows until the player picks one.

    /// Setup::stage() says which is picked. The preset is the first that is not `cleared`.
    static Choice ofStages(const QStringList &names, int cleared);
};

struct Setup;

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
    static Mode ofTheDay(const QString &detail, std::vector<Choice> choices = {});

    /// The mode's id and all else that sets a round's top ten apart, such as "walls/fast".
    QString tableKey(const Setup &setup) const;
    /// The same in words, such as "Walls · Fast".
    QString title(const Setup &setup) const;
    QString titleOfTable(const QString &tableKey) const;
};

/// All that decides a round besides the player's input.
struct Setup
{
    QString mode;
    std::map<QString, QString> options; ///< The id of an option for each of the mode's choices.
    std::uint32_t seed = 0;
    std::map<QString, int> upgrades; ///< How many the player has of each, by name.

    bool isDaily() const;
    /// The day that a Daily belongs to, whenever it is played.
    QDate day() const { return QDate::fromJulianDay(seed); }

    /// In a journey's mode: its number, from 1.
    int stage() const;
    void setStage(int number);

    /// Which of the choice's options is picked; its preset if none is.
    int indexIn(const Choice &choice) const;

    void fields(this auto &self, auto field)
    {
        field("mode", self.mode);
        field("options", self.options);
        field("seed", self.seed);
        field("upgrades", self.upgrades);
    }
};
