#pragma once

#include <QJsonObject>

#include <map>
#include <vector>

/// A key that the player has put in the place of an action's usual one.
struct ChosenKey
{
    /// No key has this identity.
    static constexpr qint64 None = -1;

    qint64 identity = None; ///< As keymap::identityOf() gives it.
    QString label;

    bool operator==(const ChosenKey &) const = default;

    void fields(this auto &self, auto field)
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

    void fields(this auto &self, auto field)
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

    void fields(this auto &self, auto field)
    {
        field("points", self.points);
        field("date", self.date);
    }
};

/// A game's lasting numbers, such as coins or levels cleared, by name. One that is absent is 0.
using Counters = std::map<QString, int>;

/// What a round that had been suspended was paid, in case another copy of it ends too.
struct Receipt
{
    QString round;
    int points = 0;
    Counters gains;

    void fields(this auto &self, auto field)
    {
        field("round", self.round);
        field("points", self.points);
        field("gains", self.gains);
    }
};

struct ProfileData
{
    static constexpr int TableSize = 10;

    SettingValues settings;
    /// The option last picked on each begin panel, by game and then by choice.
    std::map<QString, std::map<QString, QString>> choices;
    /// Top tens, best first, by "game/mode" and any options that make scores incomparable.
    std::map<QString, std::vector<Score>> scores;
    /// By game.
    std::map<QString, Counters> progress;
    /// Oldest first.
    std::vector<Receipt> receipts;
    /// The file's other top-level fields, which games keep in shapes of their own.
    QJsonObject sections;

    /// Returns the score's place in its table, from 1, or 0 if it earns none. Of equal scores, the
    /// earlier keeps the higher place.
    int addScore(const QString &key, const Score &score);

    void fields(this auto &self, auto field)
    {
        field("settings", self.settings);
        field("choices", self.choices);
        field("scores", self.scores);
        field("progress", self.progress);
        field("receipts", self.receipts);
    }
};
