#include "services/audio/audiooutput.h"
#include "support/drone.h"
#include "support/suite.h"

/// A device that takes a fixed number of bytes at a time, when the test says so.
class BurstyDriver : public SoundDriver
{
public:
    std::unique_ptr<Speaker> open(int bufferBytes) override
    {
        capacity = bufferBytes;
        queued = 0;
        return std::make_unique<Stream>(this);
    }

    /// Whether there was that much.
    bool take(int milliseconds)
    {
        const qsizetype wanted = bytesIn(milliseconds);
        return std::exchange(queued, std::max<qsizetype>(0, queued - wanted)) >= wanted;
    }

    static qsizetype bytesIn(int milliseconds) { return Mixer::OutputRate / 500 * milliseconds; }

    qsizetype capacity = 0;
    qsizetype queued = 0;
    int streams = 0;

private:
    struct Stream : Speaker
    {
        explicit Stream(BurstyDriver *driver)
            : device(driver)
        {
            ++device->streams;
        }
        ~Stream() override { --device->streams; }
        Q_DISABLE_COPY_MOVE(Stream)

        std::optional<qsizetype> room() override { return device->capacity - device->queued; }
        void write(QByteArrayView bytes) override { device->queued += bytes.size(); }
        bool drained() const override { return device->queued == 0; }

        BurstyDriver *device;
    };
};

class TestBuffering : public QObject
{
    Q_OBJECT

    const QByteArray m_clip{Mixer::ClipRate / 5, '\x10'};
    const MusicScore m_drone = droneOf(m_clip);
    BurstyDriver *m_device = nullptr;
    std::unique_ptr<AudioOutput> m_output;

    /// How many of `bursts` found too little.
    int play(int bursts, int milliseconds)
    {
        int gaps = 0;
        for (; bursts > 0; --bursts) {
            gaps += !m_device->take(milliseconds);
            // The output feeds at every command, and more often than any device takes.
            m_output->apply([](Mixer &) { });
            m_output->apply([](Mixer &) { });
        }
        return gaps;
    }

private slots:
    void init()
    {
        auto driver = std::make_unique<BurstyDriver>();
        m_device = driver.get();
        m_output = std::make_unique<AudioOutput>(std::move(driver));
        m_output->apply([this](Mixer &mixer) {
            mixer.setVolumes(1, 1);
            mixer.setMusic(&m_drone);
        });
    }

    void cleanup() { m_output.reset(); }

    void theBufferGrowsOnlyAsFarAsTheDeviceNeeds_data()
    {
        QTest::addColumn<int>("burst");
        QTest::addColumn<int>("buffer");
        QTest::newRow("loudspeaker") << 4 << 40;
        QTest::newRow("desktop") << 20 << 40;
        QTest::newRow("headphones") << 60 << 80;
        QTest::newRow("car") << 200 << 320;
    }

    void theBufferGrowsOnlyAsFarAsTheDeviceNeeds()
    {
        QFETCH(const int, burst);
        QFETCH(const int, buffer);
        play(15, burst);
        QCOMPARE(play(100, burst), 0);
        QCOMPARE(m_device->capacity, BurstyDriver::bytesIn(buffer));
    }

    void oneStallAddsNoDelay()
    {
        QCOMPARE(play(1, 500), 1);
        QCOMPARE(play(100, 4), 0);
        QCOMPARE(m_device->capacity, BurstyDriver::bytesIn(40));
    }

    void anotherDeviceStartsShortAgain()
    {
        play(100, 1000);
        QCOMPARE(m_device->capacity, BurstyDriver::bytesIn(320));
        emit m_device->devicesChanged();
        QTRY_COMPARE(m_device->capacity, BurstyDriver::bytesIn(40));
    }

    // Android would take an open stream for the player's own music.
    void mutingClosesTheStreamOnceItHasFaded()
    {
        m_output->apply([](Mixer &mixer) { mixer.setVolumes(0, 0); });
        QCOMPARE(m_device->streams, 1);
        m_device->take(30);
        QTRY_VERIFY(m_device->queued == m_device->capacity);
        QTRY_COMPARE_WITH_TIMEOUT(m_device->streams, 0, 2000);
    }
};

QTEST_GUILESS_MAIN(TestBuffering)
#include "services/tst_buffering.moc"
