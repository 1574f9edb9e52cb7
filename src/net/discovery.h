#pragma once

#include "net/address.h"
#include "net/protocol.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUdpSocket>

/// Finding the rooms nearby: a Finder broadcasts queries, and each Beacon answers it alone.
namespace net {

/// Padded to the largest size of an Advert, so that a forged sender gains nothing by the answer.
struct Query
{
    static constexpr int Size = 64;

    quint32 nonce = 0;
};

/// Enough to choose a room and ask to join it. The room's code is no part of it.
struct Advert
{
    quint32 nonce = 0; ///< The query's.
    U16 port = 0;
    U8 people = 0;
    Phase phase = Phase::Lobby;
    QString host;

    void parts(this auto &self, auto &wire)
    {
        wire(self.nonce, self.port, self.people, self.phase, self.host);
    }
    bool operator==(const Advert &) const = default;
};

QByteArray encode(const Query &query);
QByteArray encode(const Advert &advert);
std::optional<Query> decodeQuery(QByteArrayView bytes);
std::optional<Advert> decodeAdvert(QByteArrayView bytes);

/// Answers queries from the local networks, while it has an advert.
class Beacon : public QObject
{
public:
    static constexpr int MostAnswers = 100;   ///< A second.
    static constexpr int MostAnswersEach = 8; ///< A second, to one address.

    Beacon();

    void advertise(const std::optional<Advert> &advert) { m_advert = advert; }

private:
    void answer();
    bool mayAnswer(const QHostAddress &sender);

    const QList<Attachment> m_networks = localNetworks(attachments());
    QUdpSocket m_ear;
    QUdpSocket m_mouth;
    std::optional<Advert> m_advert;
    std::vector<QHostAddress> m_answered; ///< Since the second began.
    QDeadlineTimer m_second;
};

/// Asks once a second which rooms are nearby, for as long as it lives.
class Finder : public QObject
{
    Q_OBJECT

public:
    static constexpr int MostRooms = 32;

    struct Found
    {
        QUrl url; ///< At which to ask to join.
        Advert advert;
        int unanswered = 0; ///< Queries since it was last heard.
    };

    Finder();

    /// In the order in which they were found, so that none moves under a finger.
    const std::vector<Found> &rooms() const { return m_rooms; }
    /// It runs by itself. A room that has missed three queries is forgotten.
    void query();

signals:
    void changed();

private:
    void listen();

    const quint32 m_nonce;
    QList<Attachment> m_networks;
    QUdpSocket m_socket;
    QTimer m_timer;
    std::vector<Found> m_rooms;
};

} // namespace net
