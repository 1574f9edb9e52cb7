#include "services/audiooutput.h"

#include <QAudioSink>
#include <QMediaDevices>

using namespace std::chrono_literals;

namespace {

/// The device's buffer is most of the delay between a touch and its sound.
constexpr std::chrono::microseconds Buffer = 40ms;
constexpr auto FeedInterval = 8ms;
/// Long enough that the device stays open between the sounds of one round.
constexpr auto Linger = 3s;
constexpr auto RetryInterval = 2s;

} // namespace

AudioOutput::AudioOutput()
{
    m_feeder.setTimerType(Qt::PreciseTimer);
    m_feeder.setInterval(FeedInterval);
    connect(&m_feeder, &QTimer::timeout, this, &AudioOutput::feed);
}

AudioOutput::~AudioOutput() = default;

void AudioOutput::apply(const std::function<void(Mixer &)> &command)
{
    command(m_mixer);
    wake();
}

void AudioOutput::wake()
{
    if (m_mixer.silent())
        return;
    if (!m_sink && m_retryAt.hasExpired())
        open();
    if (m_sink)
        feed();
    else
        m_mixer.dropEffects();
}

void AudioOutput::open()
{
    if (!m_devices) {
        m_devices = new QMediaDevices(this);
        connect(
            m_devices, &QMediaDevices::audioOutputsChanged, this,
            [this] {
                close();
                m_retryAt = {};
                wake();
            },
            Qt::QueuedConnection);
    }

    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        m_retryAt.setRemainingTime(RetryInterval);
        return;
    }

    QAudioFormat format;
    format.setSampleRate(Mixer::OutputRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(Buffer.count()));
    m_stream = m_sink->start();
    m_feeder.start();
}

void AudioOutput::close()
{
    m_feeder.stop();
    m_sink.reset();
}

void AudioOutput::feed()
{
    if (!m_stream || m_sink->state() == QAudio::StoppedState) {
        close();
        m_mixer.dropEffects();
        m_retryAt.setRemainingTime(RetryInterval);
        return;
    }
    if (!m_mixer.silent()) {
        m_sleepAt.setRemainingTime(Linger);
    } else if (m_sleepAt.hasExpired()) {
        close();
        return;
    }

    // A sink whose device has just gone can report any amount of room.
    const qsizetype room = std::clamp<qsizetype>(m_sink->bytesFree(), 0, m_sink->bufferSize());
    m_block.resize(room / sizeof(qint16));
    if (m_block.empty())
        return;
    m_mixer.render(m_block);
    m_stream->write(reinterpret_cast<const char *>(m_block.data()),
                    m_block.size() * sizeof(qint16));
}
