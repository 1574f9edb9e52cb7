#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>
#include <limits>
#include <optional>
#include <type_traits>

/// Turns values into JSON and back. A struct takes part by listing its fields once:
///
///     static void fields(auto &self, auto field) { field("score", self.score); }
///
/// Fields may be booleans, numbers, enumerations, strings, such structs, and sequences or
/// string-keyed maps of those. A field missing from the JSON keeps its default, so adding one
/// needs no migration.
namespace fields {

/// The path of the first value that had the wrong type or range, such as "/body/3".
using Fault = std::optional<QString>;

template <typename T>
concept Map = requires
{
    typename T::mapped_type;
};

template <typename T>
concept Sequence = requires(T sequence)
{
    sequence.emplace_back();
};

template <typename T>
QJsonValue write(const T &value)
{
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (std::is_floating_point_v<T>) {
        return double(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return qint64(value);
    } else if constexpr (Sequence<T>) {
        QJsonArray array;
        for (const auto &element : value)
            array.append(write(element));
        return array;
    } else if constexpr (Map<T>) {
        QJsonObject object;
        for (const auto &[key, element] : value)
            object.insert(key, write(element));
        return object;
    } else {
        QJsonObject object;
        T::fields(value, [&](const char *name, const auto &member) {
            object.insert(QLatin1String(name), write(member));
        });
        return object;
    }
}

template <typename T>
Fault read(const QJsonValue &json, T &value);

namespace detail {

inline Fault faultUnless(bool fine)
{
    return fine ? Fault() : Fault(QString());
}

template <typename T>
Fault readNumber(const QJsonValue &json, T &value)
{
    const double number = json.toDouble();
    const bool fits = json.isDouble() && number >= double(std::numeric_limits<T>::lowest())
        && number <= std::min(double(std::numeric_limits<T>::max()),
                              std::is_integral_v<T> ? 0x1p62 : 0x1p1023)
        && (std::is_floating_point_v<T> || number == std::floor(number));
    if (fits)
        value = T(number);
    return faultUnless(fits);
}

template <typename T>
Fault readSequence(const QJsonValue &json, T &sequence)
{
    sequence.clear();
    const QJsonArray array = json.toArray();
    for (qsizetype i = 0; i < array.size(); ++i) {
        if (const Fault fault = read(array[i], sequence.emplace_back()))
            return u'/' + QString::number(i) + *fault;
    }
    return faultUnless(json.isArray());
}

template <typename T>
Fault readObject(const QJsonValue &json, T &value)
{
    Fault first = faultUnless(json.isObject());
    const QJsonObject object = json.toObject();
    const auto readMember = [&](const auto &name, auto &member) {
        const QJsonValue element = object.value(name);
        if (first || element.isUndefined())
            return;
        if (const Fault fault = read(element, member))
            first = u'/' + QString(name) + *fault;
    };
    if constexpr (Map<T>) {
        value.clear();
        for (const QString &key : object.keys())
            readMember(key, value[key]);
    } else {
        T::fields(value,
                  [&](const char *name, auto &member) { readMember(QLatin1String(name), member); });
    }
    return first;
}

} // namespace detail

/// After a fault, `value` is partly overwritten and should be thrown away.
template <typename T>
Fault read(const QJsonValue &json, T &value)
{
    if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
        return detail::faultUnless(json.isBool());
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString();
        return detail::faultUnless(json.isString());
    } else if constexpr (std::is_enum_v<T>) {
        std::underlying_type_t<T> number{};
        const Fault fault = detail::readNumber(json, number);
        value = T(number);
        return fault;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return detail::readNumber(json, value);
    } else if constexpr (Sequence<T>) {
        return detail::readSequence(json, value);
    } else {
        return detail::readObject(json, value);
    }
}

} // namespace fields
