#pragma once

#include <QByteArray>
#include <QString>
#include <QVarLengthArray>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <optional>

/// A message lists its parts once, in a function that both of these run:
///
///     void parts(this auto &self, auto &wire) { wire(self.id, self.mass); }
///
/// Numbers are little-endian. A list or a string follows its length: one byte, or LongList and two.
namespace net::wire {

inline constexpr std::uint8_t LongList = 255;

template <typename T>
concept Number = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

class Writer
{
public:
    template <typename... T>
    void operator()(const T &...values)
    {
        (put(values), ...);
    }

    /// For a part that is there only if an earlier one says so.
    template <typename T>
    void when(bool present, const T &value)
    {
        if (present)
            put(value);
    }

    /// For a last part that runs to the end, with no length.
    void rest(const QByteArray &value) { bytes.append(value.constData(), value.size()); }

    QVarLengthArray<char, 512> bytes; ///< Unlike a QByteArray, it appends inline.

private:
    template <typename T>
    void put(const T &value)
    {
        if constexpr (Number<T>) {
            char raw[sizeof value];
            qToLittleEndian(value, raw);
            bytes.append(raw, sizeof raw);
        } else if constexpr (std::is_enum_v<T>) {
            put(std::uint8_t(value));
        } else if constexpr (std::is_same_v<T, QString>) {
            put(value.toUtf8());
        } else if constexpr (requires { value.size(); }) {
            const auto count = std::uint16_t(value.size());
            put(std::uint8_t(std::min<int>(count, LongList)));
            when(count >= LongList, count);
            for (const auto &element : value)
                put(element);
        } else {
            value.parts(*this);
        }
    }
};

/// Never reads past the end, nor allocates more than the bytes at hand could fill.
class Reader
{
public:
    explicit Reader(QByteArrayView bytes)
        : m_left(bytes)
    { }

    template <typename... T>
    void operator()(T &...values)
    {
        (take(values), ...);
    }

    template <typename T>
    void when(bool present, T &value)
    {
        if (present)
            take(value);
    }

    void rest(QByteArray &value) { value = std::exchange(m_left, {}).toByteArray(); }

    /// Everything was there, every number was finite, and nothing is left over.
    bool complete() const { return m_valid && m_left.isEmpty(); }

private:
    template <typename T>
    void take(T &value)
    {
        if constexpr (Number<T>) {
            m_valid &= m_left.size() >= qsizetype(sizeof value);
            if (!m_valid)
                return;
            value = qFromLittleEndian<T>(m_left.data());
            m_left = m_left.sliced(sizeof value);
            if constexpr (std::is_floating_point_v<T>)
                m_valid &= std::isfinite(value);
        } else if constexpr (std::is_enum_v<T>) {
            std::uint8_t number = 0;
            take(number);
            value = T(number);
        } else if constexpr (std::is_same_v<T, QString>) {
            QByteArray utf8;
            take(utf8);
            value = QString::fromUtf8(utf8);
        } else if constexpr (requires { value.size(); }) {
            std::uint8_t least = 0;
            take(least);
            std::uint16_t count = least;
            when(least == LongList, count);
            m_valid &= count >= least && count <= m_left.size();
            value.resize(m_valid ? count : 0);
            for (auto &element : value)
                take(element);
        } else {
            value.parts(*this);
        }
    }

    QByteArrayView m_left;
    bool m_valid = true;
};

QByteArray write(const auto &...values)
{
    Writer writer;
    writer(values...);
    return {writer.bytes.constData(), writer.bytes.size()};
}

template <typename T>
std::optional<T> read(QByteArrayView bytes)
{
    T value;
    Reader reader(bytes);
    reader(value);
    return reader.complete() ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace net::wire
