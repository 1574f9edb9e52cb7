#include "services/audiooutput.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QPointer>

#ifdef THUMBCADE_PULSE
#include <pulse/pulseaudio.h>
#endif

#include <optional>

using namespace std::chrono_literals;

/// One stream to the default device.
class Speaker
{
public:
    Speaker() = default;
    virtual ~Speaker() = default;
    Q_DISABLE_COPY_MOVE(Speaker)

    /// How many bytes may be written now. Nothing once the stream is lost, which is for good.
    virtual std::optional<qsizetype> room() = 0;
    virtual void write(QByteArrayView bytes) = 0;
};

namespace {

/// The device's buffer is most of the delay between a touch and its sound.
constexpr int BufferBytes = Mixer::OutputRate * sizeof(qint16) * 40ms / 1s;
constexpr auto FeedInterval = 8ms;
/// Long enough that the device stays open between the sounds of one round.
constexpr auto Linger = 3s;
/// A device that takes no samples for this long counts as lost.
constexpr auto Patience = 5s;
constexpr auto RetryInterval = 1s;

class QtSpeaker : public Speaker
{
public:
    QtSpeaker()
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return;
        QAudioFormat format;
        format.setSampleRate(Mixer::OutputRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigMono);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(BufferBytes);
        m_stream = m_sink->start();
    }

    std::optional<qsizetype> room() override
    {
        if (!m_stream || m_sink->state() == QAudio::StoppedState)
            return std::nullopt;
        // A sink whose device has gone need not stop, and can report any amount of room.
        const qsizetype room = m_sink->bytesFree();
        return room < 0 ? std::nullopt : std::optional(std::min(room, m_sink->bufferSize()));
    }

    void write(QByteArrayView bytes) override { m_stream->write(bytes.data(), bytes.size()); }

private:
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream;
};

#ifdef THUMBCADE_PULSE
/// Has a connection of its own. Qt Multimedia has one for the whole process, which it gives up for
/// good if the server is away for three seconds. PipeWire serves this protocol too.
class PulseSpeaker : public Speaker
{
public:
    PulseSpeaker() { pa_context_connect(m_context, nullptr, PA_CONTEXT_NOFLAGS, nullptr); }

    ~PulseSpeaker() override
    {
        pa_context_disconnect(m_context);
        if (m_stream)
            pa_stream_unref(m_stream);
        pa_context_unref(m_context);
        pa_mainloop_free(m_loop);
    }

    std::optional<qsizetype> room() override
    {
        dispatch();
        const pa_context_state_t connection = pa_context_get_state(m_context);
        if (connection != PA_CONTEXT_READY)
            return PA_CONTEXT_IS_GOOD(connection) ? std::optional(0) : std::nullopt;
        if (!m_stream && !openStream())
            return std::nullopt;
        const pa_stream_state_t stream = pa_stream_get_state(m_stream);
        if (stream != PA_STREAM_READY)
            return PA_STREAM_IS_GOOD(stream) ? std::optional(0) : std::nullopt;
        return qsizetype(pa_stream_writable_size(m_stream));
    }

    void write(QByteArrayView bytes) override
    {
        pa_stream_write(m_stream, bytes.data(), bytes.size(), nullptr, 0, PA_SEEK_RELATIVE);
        dispatch();
    }

private:
    void dispatch()
    {
        while (pa_mainloop_iterate(m_loop, 0, nullptr) > 0) { }
    }

    bool openStream()
    {
        constexpr auto Default = std::uint32_t(-1);
        constexpr pa_sample_spec Format{PA_SAMPLE_S16NE, Mixer::OutputRate, 1};
        constexpr pa_buffer_attr Buffer{Default, BufferBytes, Default, Default, Default};
        m_stream = pa_stream_new(m_context, "Thumbcade", &Format, nullptr);
        if (!m_stream)
            return false;
        pa_stream_connect_playback(m_stream, nullptr, &Buffer, PA_STREAM_ADJUST_LATENCY, nullptr,
                                   nullptr);
        dispatch();
        return true;
    }

    pa_mainloop *m_loop = pa_mainloop_new();
    pa_context *m_context = pa_context_new(pa_mainloop_get_api(m_loop), "Thumbcade");
    pa_stream *m_stream = nullptr;
};
#endif

} // namespace

AudioOutput::AudioOutput(Driver driver)
    : m_driver(driver)
{
    m_feeder.setTimerType(Qt::PreciseTimer);
    m_feeder.setInterval(FeedInterval);
    connect(&m_feeder, &QTimer::timeout, this, &AudioOutput::feed);
    m_retry.setSingleShot(true);
    m_retry.setInterval(RetryInterval);
    connect(&m_retry, &QTimer::timeout, this, &AudioOutput::retry);
}

AudioOutput::~AudioOutput() = default;

void AudioOutput::apply(const std::function<void(Mixer &)> &command)
{
    command(m_mixer);
    wake();
}

void AudioOutput::wake()
{
    if (m_retry.isActive()) {
        m_mixer.dropEffects();
        return;
    }
    if (m_mixer.silent())
        return;
    if (!m_speaker) {
        m_speaker = open();
        m_giveUpAt.setRemainingTime(Patience);
        m_feeder.start();
    }
    feed();
}

std::unique_ptr<Speaker> AudioOutput::open()
{
    if (m_driver == Driver::Best) {
#ifdef THUMBCADE_PULSE
        return std::make_unique<PulseSpeaker>();
#endif
    }
    if (!m_devices) {
        m_devices = new QMediaDevices(this);
        connect(
            m_devices, &QMediaDevices::audioOutputsChanged, this,
            [this] {
                close();
                m_retry.stop();
                wake();
            },
            Qt::QueuedConnection);
    }
    return std::make_unique<QtSpeaker>();
}

void AudioOutput::close()
{
    m_feeder.stop();
    m_speaker.reset();
}

void AudioOutput::feed()
{
    const std::optional<qsizetype> room = m_speaker->room();
    if (room > 0)
        m_giveUpAt.setRemainingTime(Patience);
    if (!room || m_giveUpAt.hasExpired()) {
        close();
        m_mixer.dropEffects();
        m_retry.start();
        return;
    }
    if (!m_mixer.silent()) {
        m_sleepAt.setRemainingTime(Linger);
    } else if (m_sleepAt.hasExpired()) {
        close();
        return;
    }

    m_block.resize(*room / sizeof(qint16));
    if (m_block.empty())
        return;
    m_mixer.render(m_block);
    m_speaker->write({reinterpret_cast<const char *>(m_block.data()),
                      qsizetype(m_block.size() * sizeof(qint16))});
}

void AudioOutput::retry()
{
    // The music runs on unheard, or one that is fading out would keep the search going for ever.
    m_block.resize(Mixer::OutputRate * RetryInterval / 1s);
    m_mixer.render(m_block);
    wake();
}
