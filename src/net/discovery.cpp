#include "net/discovery.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>

namespace net {
namespace {

constexpr QByteArrayView QueryMark = "Thumb?";
constexpr QByteArrayView AdvertMark = "Thumb!";

bool isNeighbour(const QList<Attachment> &networks, const QHostAddress &address)
{
    return std::ranges::any_of(networks, [&](const Attachment &network) {
        return address.isInSubnet(network.address, network.prefixLength)
            && address != network.broadcast();
    });
}

/// A flood is read a little at a time, so that the window stays alive.
void readDatagrams(QUdpSocket &socket, auto visit)
{
    for (int count = 0; count < 64 && socket.hasPendingDatagrams(); ++count)
        visit(socket.receiveDatagram(Query::Size + 1));
}

} // namespace

QByteArray encode(const Query &query)
{
    return (QueryMark.toByteArray() + wire::write(query.nonce)).leftJustified(Query::Size, 0);
}

QByteArray encode(const Advert &advert)
{
    return AdvertMark.toByteArray() + wire::write(advert);
}

std::optional<Query> decodeQuery(QByteArrayView bytes)
{
    if (bytes.size() != Query::Size || !bytes.startsWith(QueryMark))
        return std::nullopt;
    return Query{qFromLittleEndian<quint32>(bytes.data() + QueryMark.size())};
}

std::optional<Advert> decodeAdvert(QByteArrayView bytes)
{
    if (bytes.size() > Query::Size || !bytes.startsWith(AdvertMark))
        return std::nullopt;
    std::optional<Advert> advert = wire::read<Advert>(bytes.sliced(AdvertMark.size()));
    if (!advert || advert->port < FirstPort || advert->port >= FirstPort + PortCount
        || advert->phase > Phase::Results)
        return std::nullopt;
    advert->host = tidyName(advert->host);
    return advert;
}

Beacon::Beacon()
{
    if (m_networks.isEmpty())
        return;
    m_ear.setProxy(QNetworkProxy::NoProxy);
    m_mouth.setProxy(QNetworkProxy::NoProxy);
    const std::optional<QHostAddress> chosen = chosenAddress();
    const QHostAddress own = chosen.value_or(QHostAddress::AnyIPv4);
    // Shared, so that every room on this machine hears a broadcast. To hear those of one network,
    // Unix binds its broadcast address, and Windows the machine's own.
    const auto shared = QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint;
    if (m_mouth.bind(own)
        && ((chosen && m_ear.bind(m_networks[0].broadcast(), FirstPort, shared))
            || m_ear.bind(own, FirstPort, shared)))
        connect(&m_ear, &QUdpSocket::readyRead, this, &Beacon::answer);
}

void Beacon::answer()
{
    readDatagrams(m_ear, [this](const QNetworkDatagram &datagram) {
        const std::optional<Query> query = decodeQuery(datagram.data());
        if (!query || !m_advert || !mayAnswer(datagram.senderAddress()))
            return;
        m_advert->nonce = query->nonce;
        m_mouth.writeDatagram(encode(*m_advert), datagram.senderAddress(),
                              quint16(datagram.senderPort()));
    });
}

bool Beacon::mayAnswer(const QHostAddress &sender)
{
    if (m_second.hasExpired()) {
        m_second.setRemainingTime(std::chrono::seconds(1));
        m_answered.clear();
    }
    if (!isNeighbour(m_networks, sender) || std::ssize(m_answered) == MostAnswers
        || std::ranges::count(m_answered, sender) == MostAnswersEach)
        return false;
    m_answered.push_back(sender);
    return true;
}

Finder::Finder()
    : m_nonce(QRandomGenerator::system()->generate())
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    const QHostAddress own = chosenAddress().value_or(QHostAddress::AnyIPv4);
    if (own.isNull() || !m_socket.bind(own))
        return;
    connect(&m_socket, &QUdpSocket::readyRead, this, &Finder::listen);
    connect(&m_timer, &QTimer::timeout, this, &Finder::query);
    m_timer.start(std::chrono::seconds(1));
    query();
}

void Finder::query()
{
    // Afresh, since the player may have turned Wi-Fi on meanwhile.
    m_networks = localNetworks(attachments());
    for (const Attachment &network : std::as_const(m_networks))
        m_socket.writeDatagram(encode(Query{m_nonce}), network.broadcast(), FirstPort);
    for (Found &room : m_rooms)
        ++room.unanswered;
    if (std::erase_if(m_rooms, [](const Found &room) { return room.unanswered > 3; }) > 0)
        emit changed();
}

void Finder::listen()
{
    bool news = false;
    readDatagrams(m_socket, [&](const QNetworkDatagram &datagram) {
        const std::optional<Advert> advert = decodeAdvert(datagram.data());
        if (!advert || advert->nonce != m_nonce
            || !isNeighbour(m_networks, datagram.senderAddress()))
            return;
        const Found found{roomUrl(datagram.senderAddress(), advert->port, AskingCode), *advert};
        if (const auto known = std::ranges::find(m_rooms, found.url, &Found::url);
            known != m_rooms.end()) {
            news |= std::exchange(*known, found).advert != found.advert;
        } else if (std::ssize(m_rooms) < MostRooms) {
            m_rooms.push_back(found);
            news = true;
        }
    });
    if (news)
        emit changed();
}

} // namespace net
