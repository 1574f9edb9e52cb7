#pragma once

#include <cstdint>

enum class Outcome : std::uint8_t { Undecided, Lost, Won, TimeUp };
