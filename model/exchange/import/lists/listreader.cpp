#include "model/exchange/import/lists/listreader.h"

#include "model/power/circuits.h"

namespace rackweave {

ListReader::ListReader(const TextTable &table, const ListMapping &mapping, Records &records)
    : m_profile(mapping.profile), m_cells(table, mapping), m_words(mapping.profile), m_records(records)
{
}

void ListReader::read(const TextRow &row, RowRef where)
{
    m_cells.moveTo(row);
    m_where = where;
    readRow();
}

void ListReader::continueWith(ListReader &later)
{
    m_records.ledger.continueWith(std::move(later.m_records.ledger));
    for (const QString &pair : std::as_const(later.m_inexactStatuses))
        noteInexactStatus(pair);
}

bool ListReader::passOverUnnamed(const QString &name)
{
    const bool isEmpty = headerKey(name).isEmpty();
    if (!isEmpty && !isTotalLabel(name))
        return false;
    passOver(isEmpty ? Tr::tr("no name") : Tr::tr("a total"));
    return true;
}

bool ListReader::meansName(const QString &text, QLatin1String meaning) const
{
    return m_words.meaning(QLatin1String("name"), text) == meaning;
}

DeviceRecord ListReader::describeDevice(const QString &name, const QString &type, const QString &role) const
{
    const ListWords::RoleWord listed = m_words.role(role);
    const ListWords::RoleWord typed = m_words.role(type);
    DeviceRecord device{m_where, name, type, listed.role};
    // External gear has one word for its role and its type.
    if ((typed.isWhole && typed.role != Role::External) || m_words.kind("kind", type) != EndKind::Unknown)
        device.type.clear();
    if (!device.role && typed.isWhole)
        device.role = typed.role;
    if (!device.role && listed.isUnknown)
        device.unknownRole = role;
    return device;
}

void ListReader::readUnits(Field field, DeviceRecord &device) const
{
    static const QRegularExpression span(R"(^[Uu]?(\d{1,2}) ?[-–] ?[Uu]?(\d{1,2})$)");
    const QString cell = m_cells.text(field);
    const QRegularExpressionMatch match =
        cell.contains('-') || cell.contains(QChar(0x2013)) ? span.match(cell) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        device.unit = m_cells.number(field, 0, highestUnitNumber);
        return;
    }
    device.unit = std::min(match.captured(1).toInt(), match.captured(2).toInt());
    device.halfUnits = 2 * (std::abs(match.captured(1).toInt() - match.captured(2).toInt()) + 1);
}

std::optional<int> ListReader::readFeed() const
{
    const QString feed = m_cells.text("feed");
    return feed.isEmpty() ? std::nullopt : std::optional(parseFeed(feed));
}

std::optional<Status> ListReader::readStatus()
{
    const QString &text = m_cells.text("status");
    const std::optional<Status> status = m_words.status(text);
    if (status && m_words.meaning(QLatin1String("inexact"), text) == u"status")
        noteInexactStatus(text + " = " + keyword(*status));
    return status;
}

void ListReader::noteInexactStatus(const QString &pair)
{
    if (!m_inexactStatuses.contains(pair, Qt::CaseInsensitive))
        m_inexactStatuses.append(pair);
}

void ListReader::remarkOnStatuses()
{
    m_records.remarkOn(m_inexactStatuses, Tr::tr("A plan does not have these statuses, so they were changed: %1."));
}

CableRecord ListReader::readCable()
{
    return {m_cells.text("cable").simplified().replace(' ', '-'),
            readStatus(),
            m_cells.text("part"),
            m_cells.length("length_m").value_or(Length{}),
            m_cells.length("route_m").value_or(Length{}),
            m_cells.length("route_override_m"),
            m_cells.flag("pinned")};
}

} // namespace rackweave
