#include "exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    exercise(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
