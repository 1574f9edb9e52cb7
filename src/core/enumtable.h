#pragma once

#include <array>
#include <cstdlib>
#include <initializer_list>
#include <span>
#include <utility>

/// A row for each value of an enum that ends in Count. Declared constexpr, a table with a row
/// missing, repeated or out of order does not compile.
template <typename Enum, typename Row>
class EnumTable
{
public:
    constexpr EnumTable(std::initializer_list<std::pair<Enum, Row>> rows)
    {
        std::size_t index = 0;
        for (const auto &row : rows) {
            if (rows.size() != m_rows.size() || std::size_t(row.first) != index)
                std::abort(); // The rows do not match the enum.
            m_rows[index++] = row.second;
        }
    }

    constexpr const Row &operator[](Enum key) const { return m_rows[std::size_t(key)]; }
    constexpr std::span<const Row> rows() const { return m_rows; }

private:
    std::array<Row, std::size_t(Enum::Count)> m_rows{};
};
