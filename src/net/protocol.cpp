#include "net/protocol.h"

#include "core/ranges.h"
#include "net/wire.h"

#include <QList>

namespace net {
namespace {

bool isSeat(U8 seat)
{
    return seat < RoomSize;
}
bool isSeatOrNobody(U8 seat)
{
    return isSeat(seat) || seat == Nobody;
}
bool isSkin(int skin)
{
    return skin < arena::tuning.skins;
}

bool sound(const Start &)
{
    return true;
}
bool sound(const Pulse &)
{
    return true;
}
bool sound(const Hello &hello)
{
    return isSkin(hello.skin) && hello.name.size() <= LongestName;
}
bool sound(const Steer &steer)
{
    return within(int(steer.orders.size()), 1, 16);
}
bool sound(const Farewell &farewell)
{
    return farewell.reason < Reason::Refused;
}

bool sound(const Roster &roster)
{
    const auto soundPerson = [](const Roster::Person &p) {
        return isSeat(p.seat) && isSkin(p.skin) && p.name.size() <= LongestName;
    };
    return roster.phase <= Phase::Results && isSeat(roster.self) && isSeat(roster.host)
        && roster.people.size() <= RoomSize && std::ranges::all_of(roster.people, soundPerson);
}

bool sound(const Update &update)
{
    using std::ranges::all_of;
    return within(Vec2{update.own.x, update.own.y}, 4096) && within(update.own.heading, -7, 7)
        && update.snakes.size() <= RoomSize && update.deaths.size() <= RoomSize
        && (update.standings.empty() || update.standings.size() == RoomSize)
        && all_of(update.snakes,
                  [](const Glimpse &g) {
                      return isSeat(g.seat) && std::ssize(g.body) <= arena::tuning.mostSegments;
                  })
        && all_of(update.newFood,
                  [](const Update::Morsel &m) {
                      return isSkin(m.look / 8)
                          && within(m.look % 8, 1, arena::tuning.mostFoodValue);
                  })
        && all_of(update.goneFood, [](const Update::Gone &g) { return isSeatOrNobody(g.eater); })
        && all_of(update.deaths, [](const Update::Death &d) {
               return isSeat(d.victim) && isSeatOrNobody(d.killer);
           });
}

QByteArray encodeAny(const auto &message)
{
    wire::Writer writer;
    writer.bytes.reserve(256);
    std::visit([&](const auto &body) { writer(U8(message.index()), body); }, message);
    return writer.bytes;
}

template <typename Message, std::size_t Index = 0>
std::optional<Message> decodeAny(QByteArrayView bytes)
{
    if constexpr (Index == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        if (bytes.isEmpty() || U8(bytes.front()) != Index)
            return decodeAny<Message, Index + 1>(bytes);
        std::variant_alternative_t<Index, Message> body;
        wire::Reader reader(bytes.sliced(1));
        reader(body);
        return reader.complete() && sound(body) ? std::optional<Message>(std::move(body))
                                                : std::nullopt;
    }
}

} // namespace

QByteArray encode(const Request &request)
{
    return encodeAny(request);
}

QByteArray encode(const Report &report)
{
    return encodeAny(report);
}

std::optional<Request> decodeRequest(QByteArrayView bytes)
{
    if (bytes.size() >= 2 && bytes[0] == 0 && U8(bytes[1]) != Version)
        return Hello{.version = U8(bytes[1])};
    return decodeAny<Request>(bytes);
}

std::optional<Report> decodeReport(QByteArrayView bytes)
{
    return decodeAny<Report>(bytes);
}

QString tidyName(const QString &name)
{
    QString tidy;
    for (const char32_t character :
         name.normalized(QString::NormalizationForm_KC).simplified().toUcs4()) {
        const auto units = QChar::fromUcs4(character);
        if (QChar::isPrint(character) && tidy.size() + units.size() <= LongestName)
            tidy += QStringView(units);
    }
    return tidy.trimmed();
}

} // namespace net
