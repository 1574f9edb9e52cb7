#pragma once

#include "services/mixer.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <functional>
#include <memory>

class QMediaDevices;
class Speaker;

/// Feeds a Mixer to the default sound device. It lives on the sound thread, and holds the device,
/// or looks for one, only while there is something to hear. Without a device, effects are dropped.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    enum class Driver {
        Best, ///< PulseAudio's own library where the build has it, or else Qt Multimedia.
        QtMultimedia,
    };

    explicit AudioOutput(Driver driver = Driver::Best);
    ~AudioOutput() override;

    void apply(const std::function<void(Mixer &)> &command);

private:
    void wake();
    std::unique_ptr<Speaker> open();
    void close();
    void feed();
    void retry();

    Driver m_driver;
    Mixer m_mixer;
    QMediaDevices *m_devices = nullptr;
    std::unique_ptr<Speaker> m_speaker;
    QTimer m_feeder{this};
    QTimer m_retry{this};
    QDeadlineTimer m_sleepAt;
    QDeadlineTimer m_giveUpAt;
    std::vector<qint16> m_block;
};
