#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <cmath>
#include <limits>
#include <optional>
#include <type_traits>

/// Turns values into JSON and back. A struct takes part by listing its fields once:
///
///     void fields(this auto &self, auto field) { field("score", self.score); }
///
/// Fields may be booleans, numbers, enumerations, strings, such structs, and sequences or
/// string-keyed maps of those. A field missing from the JSON keeps its default, so adding one
/// needs no migration.
namespace fields {

/// A value of the wrong type or range.
struct BadValue
{
    QString path; ///< Such as "/body/3". Empty if the whole is at fault.

    BadValue under(const QString &parent) const { return {parent + path}; }
};

/// What reading returns: nothing, if all went well.
using Error = std::optional<BadValue>;

template <typename T>
concept Map = requires { typename T::mapped_type; };

template <typename T>
concept Sequence = requires(T sequence) { sequence.emplace_back(); };

/// If `old` is what the value was read from, the fields in it that no struct knows are kept.
template <typename T>
QJsonValue write(const T &value, const QJsonValue &old = {});

namespace detail {

template <typename T>
QJsonArray writeSequence(const T &sequence, const QJsonArray &old)
{
    QJsonArray array;
    qsizetype next = 0;
    for (const auto &element : sequence) {
        // Elements come and go, so each looks for the old one that says the same.
        qsizetype same = next;
        while (same < old.size() && write(element, old[same]) != old[same])
            ++same;
        if (same < old.size())
            next = same + 1;
        array.append(same < old.size() ? old[same] : write(element));
    }
    return array;
}

template <typename T>
bool readNumber(const QJsonValue &json, T &value)
{
    const double number = json.toDouble();
    const bool fits = json.isDouble() && number >= double(std::numeric_limits<T>::lowest())
        && number <= std::min(double(std::numeric_limits<T>::max()),
                              std::is_integral_v<T> ? 0x1p62 : 0x1p1023)
        && (std::is_floating_point_v<T> || number == std::floor(number));
    if (fits)
        value = T(number);
    return fits;
}

/// False, with `value` untouched, if `json` is no T at all. The paths of the parts of it that are
/// wrong are added to `faults`.
template <typename T>
bool read(const QJsonValue &json, T &value, QStringList &faults);

template <typename T>
bool readPart(const QJsonValue &json, const auto &name, T &part, QStringList &faults)
{
    constexpr qsizetype MostFaults = 100;
    const qsizetype before = faults.size();
    const bool taken = read(json, part, faults);
    if (!taken && faults.size() < MostFaults)
        faults.append(QString());
    for (qsizetype i = before; i < faults.size(); ++i)
        faults[i].prepend(QStringLiteral("/%1").arg(name));
    return taken;
}

template <typename T>
void readObject(const QJsonObject &object, T &value, QStringList &faults)
{
    if constexpr (Map<T>) {
        value.clear();
        for (const QString &key : object.keys()) {
            if (!readPart(object.value(key), key, value[key], faults))
                value.erase(key);
        }
    } else {
        value.fields([&](const char *name, auto &member) {
            const QLatin1String key(name);
            if (const QJsonValue part = object.value(key); !part.isUndefined())
                readPart(part, key, member, faults);
        });
    }
}

template <typename T>
bool read(const QJsonValue &json, T &value, QStringList &faults)
{
    if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool(value);
        return json.isBool();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString(value);
        return json.isString();
    } else if constexpr (std::is_enum_v<T>) {
        auto number = std::underlying_type_t<T>(value);
        const bool fits = readNumber(json, number);
        value = T(number);
        return fits;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return readNumber(json, value);
    } else if constexpr (Sequence<T>) {
        if (!json.isArray())
            return false;
        value.clear();
        const QJsonArray array = json.toArray();
        for (qsizetype i = 0; i < array.size(); ++i) {
            if (!readPart(array[i], i, value.emplace_back(), faults))
                value.pop_back();
        }
        return true;
    } else {
        if (json.isObject())
            readObject(json.toObject(), value, faults);
        return json.isObject();
    }
}

} // namespace detail

template <typename T>
QJsonValue write(const T &value, const QJsonValue &old)
{
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (std::is_floating_point_v<T>) {
        return old.isDouble() && T(old.toDouble()) == value ? old : double(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return qint64(value);
    } else if constexpr (Sequence<T>) {
        return detail::writeSequence(value, old.toArray());
    } else if constexpr (Map<T>) {
        QJsonObject object;
        for (const auto &[key, element] : value)
            object.insert(key, write(element, old[key]));
        return object;
    } else {
        QJsonObject object = old.toObject();
        value.fields([&](const char *name, const auto &member) {
            const QLatin1String key(name);
            // Inserting would copy an object that is shared with `old`.
            if (const QJsonValue part = write(member, old[key]); part != old[key])
                object.insert(key, part);
        });
        return object;
    }
}

/// Reads all that can be read, and returns the paths of the first hundred values that cannot. Such
/// a field keeps what it held, and such an element is left out.
template <typename T>
QStringList salvage(const QJsonValue &json, T &value)
{
    QStringList faults;
    if (!detail::read(json, value, faults))
        faults.append(QString());
    return faults;
}

/// For a value that is of no use unless it is whole.
template <typename T>
Error read(const QJsonValue &json, T &value)
{
    const QStringList faults = salvage(json, value);
    return faults.isEmpty() ? Error() : BadValue{faults.first()};
}

} // namespace fields
