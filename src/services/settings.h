#pragma once

#include "services/profile.h"
#include "services/service.h"

/// The player's settings, as QML sees them. Writing one saves it.
class Settings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(double effectsVolume READ effectsVolume WRITE setEffectsVolume NOTIFY changed FINAL)
    Q_PROPERTY(double musicVolume READ musicVolume WRITE setMusicVolume NOTIFY changed FINAL)
    Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY changed FINAL)
    /// "en", "zh_CN", "zh_TW", or empty to follow the system.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed FINAL)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed FINAL)
    Q_PROPERTY(bool leftHanded READ leftHanded WRITE setLeftHanded NOTIFY changed FINAL)
    Q_PROPERTY(bool directionPad READ directionPad WRITE setDirectionPad NOTIFY changed FINAL)
    Q_PROPERTY(bool fullScreen READ fullScreen WRITE setFullScreen NOTIFY changed FINAL)
    Q_PROPERTY(double swipeLength READ swipeLength WRITE setSwipeLength NOTIFY changed FINAL)
    Q_PROPERTY(double stickSize READ stickSize WRITE setStickSize NOTIFY changed FINAL)
    Q_PROPERTY(double deadZone READ deadZone WRITE setDeadZone NOTIFY changed FINAL)
    Q_PROPERTY(bool floatingStick READ floatingStick WRITE setFloatingStick NOTIFY changed FINAL)
    Q_PROPERTY(QString playerName READ playerName WRITE setPlayerName NOTIFY changed FINAL)
    Q_PROPERTY(QString joinAddress READ joinAddress WRITE setJoinAddress NOTIFY changed FINAL)
    Q_PROPERTY(bool vibration READ vibration WRITE setVibration NOTIFY changed FINAL)
    Q_PROPERTY(int windowWidth READ windowWidth WRITE setWindowWidth NOTIFY changed FINAL)
    Q_PROPERTY(int windowHeight READ windowHeight WRITE setWindowHeight NOTIFY changed FINAL)

public:
    explicit Settings(Profile *profile, QObject *parent = nullptr);
    static Settings *create(QQmlEngine *engine, QJSEngine *) { return serviceOf<Settings>(engine); }

    /// Applies a command-line flag: for this run only, and until the player sets otherwise.
    void overrideLanguage(const QString &language);
    void overrideFullScreen(bool on);

    double effectsVolume() const { return std::clamp(m_values.effectsVolume, 0.0, 1.0); }
    double musicVolume() const { return std::clamp(m_values.musicVolume, 0.0, 1.0); }
    bool muted() const { return m_values.muted; }
    QString language() const { return m_values.language; }
    bool reducedMotion() const { return m_values.reducedMotion; }
    bool leftHanded() const { return m_values.leftHanded; }
    bool directionPad() const { return m_values.directionPad; }
    bool fullScreen() const { return m_values.fullScreen; }
    double swipeLength() const { return std::clamp(m_values.swipeLength, 10.0, 80.0); }
    double stickSize() const { return std::clamp(m_values.stickSize, 0.7, 1.4); }
    double deadZone() const { return std::clamp(m_values.deadZone, 0.0, 0.5); }
    bool floatingStick() const { return m_values.floatingStick; }
    QString playerName() const { return m_values.playerName; }
    QString joinAddress() const { return m_values.joinAddress; }
    bool vibration() const { return m_values.vibration; }
    int windowWidth() const { return m_values.windowWidth; }
    int windowHeight() const { return m_values.windowHeight; }

    void setEffectsVolume(double volume) { set(&SettingValues::effectsVolume, volume); }
    void setMusicVolume(double volume) { set(&SettingValues::musicVolume, volume); }
    void setMuted(bool on) { set(&SettingValues::muted, on); }
    void setLanguage(const QString &language) { set(&SettingValues::language, language); }
    void setReducedMotion(bool on) { set(&SettingValues::reducedMotion, on); }
    void setLeftHanded(bool on) { set(&SettingValues::leftHanded, on); }
    void setDirectionPad(bool on) { set(&SettingValues::directionPad, on); }
    void setFullScreen(bool on) { set(&SettingValues::fullScreen, on); }
    void setSwipeLength(double value) { set(&SettingValues::swipeLength, value); }
    void setStickSize(double value) { set(&SettingValues::stickSize, value); }
    void setDeadZone(double value) { set(&SettingValues::deadZone, value); }
    void setFloatingStick(bool on) { set(&SettingValues::floatingStick, on); }
    void setPlayerName(const QString &text) { set(&SettingValues::playerName, text); }
    void setJoinAddress(const QString &text) { set(&SettingValues::joinAddress, text); }
    void setVibration(bool on) { set(&SettingValues::vibration, on); }
    void setWindowWidth(int value) { set(&SettingValues::windowWidth, value); }
    void setWindowHeight(int value) { set(&SettingValues::windowHeight, value); }

    const std::map<QString, ChosenKey> &keys() const { return m_values.keys; }
    void setKeys(const std::map<QString, ChosenKey> &keys) { set(&SettingValues::keys, keys); }

signals:
    void changed();

private:
    template <typename T>
    void set(T SettingValues::*member, const T &value)
    {
        if (m_values.*member == value)
            return;
        m_values.*member = value;
        m_profile->edit([member, value](ProfileData &data) { data.settings.*member = value; });
        emit changed();
    }

    Profile *m_profile;
    SettingValues m_values;
};
