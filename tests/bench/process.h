#pragma once

#include "support/files.h"

#include <QProcess>

// Read from /proc, and so 0 anywhere but on Linux.

inline double residentMiB(const QProcess &process)
{
    const QByteArray status = readFile(QString("/proc/%1/status").arg(process.processId()));
    return status.mid(status.indexOf("VmRSS:")).simplified().split(' ').value(1).toDouble() / 1024;
}

inline double cpuSeconds(const QProcess &process)
{
    return readFile(QString("/proc/%1/schedstat").arg(process.processId()))
               .split(' ')
               .value(0)
               .toDouble()
        / 1e9;
}
