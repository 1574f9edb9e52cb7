#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

/// A fingerprint of every bit that a value would save: see services/fields.h. It is the same on
/// every machine.
template <typename T>
std::uint64_t stateHash(const T &value, std::uint64_t hash = 0xCBF29CE484222325)
{
    if constexpr (std::is_same_v<T, float>) {
        return stateHash(std::bit_cast<std::uint32_t>(value), hash);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return std::rotl(hash ^ std::uint64_t(value), 29) * 0x9E3779B97F4A7C15;
    } else if constexpr (requires { value.size(); }) {
        for (const auto &element : value)
            hash = stateHash(element, hash);
        return stateHash(value.size(), hash);
    } else {
        value.fields([&](const char *, const auto &field) { hash = stateHash(field, hash); });
        return hash;
    }
}
