#pragma once

#include <QHostAddress>
#include <QNetworkInterface>
#include <QUrl>

#include <optional>

namespace net {

/// A room hosted in the app takes the first free one of these ports.
inline constexpr quint16 FirstPort = 47400;
inline constexpr int PortCount = 16;

/// What stands for the code when one asks to join a room hosted in the app.
inline constexpr QLatin1String AskingCode("ASK");

QUrl roomUrl(const QHostAddress &address, int port, const QString &roomCode);

/// In capitals; empty unless it is 1 to 24 letters, digits, hyphens and underscores.
QString tidyRoomCode(const QString &code);

/// Four characters.
QString randomRoomCode();

/// An IPv4 address, one of our ports and a random room code as one thing to type: 8 characters on
/// a 192.168 network, otherwise 12.
QString joinCode(const QHostAddress &address, quint16 port, const QString &roomCode);

/// The URL of the room that a person means by a join code, by `host:port CODE`, or by a URL.
std::optional<QUrl> parseAddress(const QString &typed);

/// One address of one network interface.
struct Attachment
{
    QString device;
    QNetworkInterface::InterfaceFlags flags;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Unknown;
    QHostAddress address;
    int prefixLength = 32;

    QHostAddress broadcast() const;
};

QList<Attachment> attachments();

/// What THUMBCADE_HOST_ADDRESS says, if it is set: a null address if that is not an IPv4 one.
std::optional<QHostAddress> chosenAddress();

/// Where rooms are looked for and advertised: the network of the chosen address, or else every
/// IPv4 network that can broadcast and is not mobile data.
QList<Attachment> localNetworks(const QList<Attachment> &attachments,
                                const std::optional<QHostAddress> &chosen = chosenAddress());

/// The address by which others on the local network most likely know this machine. Null if it has
/// none, as on mobile data.
QHostAddress localAddress(const QList<Attachment> &attachments);

} // namespace net
