#pragma once

#include "core/vec2.h"
#include "services/savefolder.h"

#include <QMutex>

#include <map>
#include <vector>

/// A key that the player has put in the place of an action's usual one.
struct ChosenKey
{
    qint64 identity = 0; ///< As keymap::identityOf() gives it.
    QString label;

    bool operator==(const ChosenKey &) const = default;

    static void fields(auto &self, auto field)
    {
        field("identity", self.identity);
        field("label", self.label);
    }
};

struct SettingValues
{
    double effectsVolume = 0.8;
    double musicVolume = 0.5;
    bool muted = false;
    QString language; ///< Empty to follow the system.
    bool reducedMotion = false;
    bool leftHanded = false;
    bool directionPad = false;
    bool fullScreen = false;
    double swipeLength = 18; ///< In device-independent pixels.
    double stickSize = 1;
    double deadZone = 0.12;
    bool floatingStick = true;
    bool vibration = true;
    int windowWidth = 0; ///< 0 until the player resizes the window.
    int windowHeight = 0;
    std::map<QString, ChosenKey> keys; ///< By action.
    QString playerName;
    QString joinAddress; ///< As it was last typed.

    static void fields(auto &self, auto field)
    {
        field("effectsVolume", self.effectsVolume);
        field("musicVolume", self.musicVolume);
        field("muted", self.muted);
        field("language", self.language);
        field("reducedMotion", self.reducedMotion);
        field("leftHanded", self.leftHanded);
        field("directionPad", self.directionPad);
        field("fullScreen", self.fullScreen);
        field("swipeLength", self.swipeLength);
        field("stickSize", self.stickSize);
        field("deadZone", self.deadZone);
        field("floatingStick", self.floatingStick);
        field("vibration", self.vibration);
        field("windowWidth", self.windowWidth);
        field("windowHeight", self.windowHeight);
        field("keys", self.keys);
        field("playerName", self.playerName);
        field("joinAddress", self.joinAddress);
    }
};

struct Score
{
    int points = 0;
    QString date; ///< ISO 8601.

    static void fields(auto &self, auto field)
    {
        field("points", self.points);
        field("date", self.date);
    }
};

/// A game's lasting numbers, such as coins or levels cleared, by name. One that is absent is 0.
using Counters = std::map<QString, int>;

struct ProfileData
{
    SettingValues settings;
    /// The option last picked on each begin panel, by game and then by choice.
    std::map<QString, std::map<QString, QString>> choices;
    /// Top tens, best first, by "game/mode" and any options that make scores incomparable.
    std::map<QString, std::vector<Score>> scores;
    /// By game.
    std::map<QString, Counters> progress;
    /// The strokes taught in the Lab, by name.
    std::map<QString, std::vector<Vec2>> symbols;

    static void fields(auto &self, auto field)
    {
        field("settings", self.settings);
        field("choices", self.choices);
        field("scores", self.scores);
        field("progress", self.progress);
        field("symbols", self.symbols);
    }
};

/// Settings, scores and progress.
///
/// A change is an edit, not a new value for the whole. It shows in data() at once, and is then
/// replayed under a lock on whatever the file holds, so two copies of the program lose nothing of
/// each other's. Edits that could not be written are tried again with the next one.
class Profile : public QObject
{
    Q_OBJECT

public:
    static constexpr int TableSize = 10;

    using Edit = std::function<void(ProfileData &)>;

    explicit Profile(SaveFolder *folder, QObject *parent = nullptr);
    ~Profile() override;

    const ProfileData &data() const { return m_data; }

    /// `change` runs more than once and on another thread, so it must capture by value.
    void edit(const Edit &change);

    std::vector<Score> table(const QString &key) const;
    int best(const QString &key) const;
    int bestOfGame(const QString &game) const;

    /// Returns the score's place in its table, from 1, or 0 if it earns none.
    int addScore(const QString &key, const Score &score);

signals:
    void changed();

private:
    void merge();
    void adopt();

    SaveFolder *m_folder;
    ProfileData m_data;
    ProfileData m_stored; ///< What the file last held. Changes only while edits are unsaved.

    QMutex m_mutex; ///< Guards m_unsaved.
    QList<Edit> m_unsaved;
};
