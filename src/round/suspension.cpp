#include "round/suspension.h"

using namespace Qt::StringLiterals;

Suspension::Suspension(SaveFolder *folder, const QString &gameId)
    : m_folder(folder)
    , m_name(u"round-%1.json"_s.arg(gameId))
{ }

bool Suspension::load(const Restorer &restore)
{
    m_folder->flush();
    const auto reading = m_folder->read(m_name, [&](const QJsonObject &json) -> fields::Fault {
        Setup setup;
        if (const fields::Fault fault = fields::read(json.value("setup"_L1), setup))
            return u"/setup"_s + *fault;
        if (const fields::Fault fault = restore(setup, json.value("state"_L1)))
            return u"/state"_s + *fault;
        return std::nullopt;
    });
    m_folder->settle(reading);
    return reading.found;
}

void Suspension::store(const Setup &setup, const std::function<QJsonValue()> &state)
{
    replace([setup, state](SaveFolder &folder, const QString &name) {
        folder.write(name, {{u"setup"_s, fields::write(setup)}, {u"state"_s, state()}});
    });
}

void Suspension::discard()
{
    replace([](SaveFolder &folder, const QString &name) { folder.remove(name); });
}

void Suspension::replace(std::function<void(SaveFolder &, const QString &)> change)
{
    m_folder->later([folder = m_folder, name = m_name, change = std::move(change)] {
        folder->locked([&] {
            if (folder->settle(
                    folder->read(name, [](const QJsonObject &) { return fields::Fault(); })))
                change(*folder, name);
        });
    });
}
