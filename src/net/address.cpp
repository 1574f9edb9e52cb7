#include "net/address.h"

#include "core/ranges.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace net {
namespace {

/// Crockford's base 32, which has no letter that looks like a digit.
constexpr QLatin1String Digits("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
constexpr quint32 HomeNetwork = 0xC0A80000;

QString spelled(quint64 number, int length)
{
    QString text;
    for (; length > 0; --length, number >>= 5)
        text.prepend(Digits[qsizetype(number & 31)]);
    return text;
}

/// The long form has four bits to spare. They keep most mistypings from naming a stranger's
/// address.
quint64 checkOf(quint64 place)
{
    return place % 13 + 1;
}

std::optional<QUrl> parseJoinCode(QString text)
{
    text = text.toUpper()
               .remove(QRegularExpression("[\\s\\p{Pd}]"))
               .replace('O', '0')
               .replace('I', '1')
               .replace('L', '1');
    if ((text.size() != 8 && text.size() != 12)
        || !std::ranges::all_of(text, [](QChar digit) { return Digits.contains(digit); }))
        return std::nullopt;
    quint64 place = 0;
    for (const QChar digit : text.chopped(4))
        place = place << 5 | quint64(Digits.indexOf(digit));
    if (text.size() == 12 && place >> 36 != checkOf(place & 0xF'FFFF'FFFF))
        return std::nullopt;
    const QHostAddress address(quint32(place >> 4) ^ HomeNetwork);
    return roomUrl(address, int(FirstPort + place % PortCount), text.right(4));
}

/// Up, with an IPv4 address, and neither loopback nor mobile data.
bool leadsToOthers(const Attachment &attachment)
{
    // What Qualcomm, MediaTek, Unisoc and Linux call a modem, and Android its IPv4 over IPv6.
    static const QRegularExpression mobile("rmnet|^(ccmni|seth|sipa|ww|v4-|clat)");
    return attachment.flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)
        && !attachment.flags.testFlag(QNetworkInterface::IsLoopBack)
        && attachment.address.toIPv4Address() != 0 && !attachment.device.contains(mobile);
}

} // namespace

QUrl roomUrl(const QHostAddress &address, int port, const QString &roomCode)
{
    return QString("ws://%1:%2/%3").arg(address.toString()).arg(port).arg(roomCode);
}

QString tidyRoomCode(const QString &code)
{
    static const QRegularExpression form("\\A[A-Za-z0-9_-]{1,24}\\z");
    return form.match(code).hasMatch() ? code.toUpper() : QString();
}

QString randomRoomCode()
{
    return spelled(QRandomGenerator::system()->generate(), 4);
}

QString joinCode(const QHostAddress &address, quint16 port, const QString &roomCode)
{
    const quint64 place =
        quint64(address.toIPv4Address() ^ HomeNetwork) << 4 | quint64(port - FirstPort);
    const QString head = place >> 20 == 0 ? spelled(place, 4)
                                          : spelled(checkOf(place) << 36 | place, 8).insert(4, '-');
    return head + '-' + roomCode;
}

std::optional<QUrl> parseAddress(const QString &typed)
{
    if (typed.size() > 300)
        return std::nullopt;
    QString text =
        typed.normalized(QString::NormalizationForm_KC).replace(QChar(0x3002), '.').simplified();
    if (!text.contains(QRegularExpression("[.:/]")))
        return parseJoinCode(text);

    text.replace(QRegularExpression(" ?([.:/]) ?"), "\\1").replace(' ', '/');
    const bool bare = !text.contains("://");
    QUrl url = QUrl(bare ? "ws://" + text : text, QUrl::StrictMode)
                   .adjusted(QUrl::StripTrailingSlash | QUrl::RemoveFragment);
    const QString code = tidyRoomCode(url.fileName());
    if (!url.isValid() || url.host().isEmpty() || code.isEmpty() || url.hasQuery()
        || (url.scheme() != u"ws" && url.scheme() != u"wss"))
        return std::nullopt;
    if (bare && url.port() < 0)
        url.setPort(FirstPort);
    // In capitals, so that a proxy that hashes the path sends everyone to the same server.
    url.setPath(url.path().chopped(code.size()) + code);
    return url;
}

QList<Attachment> attachments()
{
    QList<Attachment> all;
    for (const QNetworkInterface &device : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry &entry : device.addressEntries())
            all.append(
                {device.name(), device.flags(), device.type(), entry.ip(), entry.prefixLength()});
    }
    return all;
}

QHostAddress Attachment::broadcast() const
{
    return QHostAddress(address.toIPv4Address() | quint32(0xFFFF'FFFFULL >> prefixLength));
}

std::optional<QHostAddress> chosenAddress()
{
    if (!qEnvironmentVariableIsSet("THUMBCADE_HOST_ADDRESS"))
        return std::nullopt;
    const QHostAddress chosen(qEnvironmentVariable("THUMBCADE_HOST_ADDRESS"));
    return chosen.protocol() == QAbstractSocket::IPv4Protocol ? chosen : QHostAddress();
}

QList<Attachment> localNetworks(const QList<Attachment> &attachments,
                                const std::optional<QHostAddress> &chosen)
{
    QList<Attachment> networks;
    for (const Attachment &each : attachments) {
        const bool loopback = each.flags.testFlag(QNetworkInterface::IsLoopBack);
        const bool wanted = chosen
            ? each.address == *chosen || (loopback && chosen->isLoopback())
            : leadsToOthers(each) && each.flags.testFlag(QNetworkInterface::CanBroadcast);
        if (wanted && each.address.toIPv4Address() != 0 && within(each.prefixLength, 1, 30))
            networks.append(each);
    }
    return networks;
}

QHostAddress localAddress(const QList<Attachment> &attachments)
{
    QHostAddress best;
    int bestMerit = -1;
    for (const Attachment &each : attachments) {
        if (!leadsToOthers(each))
            continue;
        // A tunnel cannot broadcast, and the bridges of virtual machines end in .1.
        const int merit = 8 * each.flags.testFlag(QNetworkInterface::CanBroadcast)
            + 4 * (each.type == QNetworkInterface::Wifi)
            + 2 * (each.address.toIPv4Address() % 256 != 1) + !each.address.isLinkLocal();
        if (merit > bestMerit) {
            bestMerit = merit;
            best = each.address;
        }
    }
    return best;
}

} // namespace net
