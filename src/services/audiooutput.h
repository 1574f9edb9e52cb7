#pragma once

#include "services/mixer.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

class QAudioSink;
class QMediaDevices;

/// Feeds a Mixer to the default sound device. It lives on the sound thread, and holds the device
/// only while there is something to hear. Without a device, sounds are dropped.
class AudioOutput : public QObject
{
    Q_OBJECT

public:
    AudioOutput();
    ~AudioOutput() override;

    void apply(const std::function<void(Mixer &)> &command);

private:
    void wake();
    void open();
    void close();
    void feed();

    Mixer m_mixer;
    QMediaDevices *m_devices = nullptr;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream;
    QTimer m_feeder{this};
    QDeadlineTimer m_sleepAt;
    QDeadlineTimer m_retryAt;
    std::vector<qint16> m_block;
};
