#include "model/exchange/import/rowledger.h"

#include "model/core/text.h"

#include <QJsonArray>

namespace rackweave {

RowRef RowLedger::addRow(const TextRow &row)
{
    m_rows.append({.sheet = int(m_sheets.size() - 1), .number = row.number});
    m_cells.append(row.cells);
    return {size() - 1};
}

RowRef RowLedger::addPlace(const QString &place)
{
    m_rows.append({.place = place});
    m_cells.emplace_back();
    return {size() - 1};
}

RowLedger RowLedger::after(qsizetype rows) const
{
    RowLedger later;
    later.m_sheets = m_sheets;
    later.m_rows.resize(size() + rows);
    later.m_cells.resize(size() + rows);
    return later;
}

void RowLedger::continueWith(RowLedger later)
{
    later.m_cells.remove(0, size());
    later.m_rows.remove(0, size());
    m_cells.append(std::move(later.m_cells));
    m_rows.append(std::move(later.m_rows));
    m_conflicts.insert(later.m_conflicts);
}

void RowLedger::settle(RowRef row, RowFate fate)
{
    if (row.index >= 0)
        m_rows[row.index].fate = std::max(m_rows.at(row.index).fate, fate);
}

void RowLedger::passOver(RowRef row, const QString &reason)
{
    settle(row, RowFate::PassedOver);
    m_rows[row.index].reason = reason;
}

void RowLedger::conflict(RowRef row, const QString &message)
{
    settle(row, RowFate::Conflict);
    m_conflicts[row.index].append(message);
}

void RowLedger::follow(RowRef row, RowRef leader)
{
    m_rows[row.index].leader = leader;
}

QString RowLedger::describe(RowRef row) const
{
    const Row entry = m_rows.value(row.index);
    return entry.sheet < 0 ? entry.place : describeRow({m_sheets.at(entry.sheet).name}, {entry.number});
}

const ListProfile &RowLedger::profileOf(RowRef row) const
{
    static const ListProfile none;
    const int sheet = row.index < 0 ? -1 : m_rows.at(row.index).sheet;
    return sheet < 0 ? none : m_sheets.at(sheet).mapping.profile;
}

QString RowLedger::differingPlace(RowRef one, int oneSide, RowRef other, int otherSide) const
{
    const Row first = m_rows.value(one.index);
    const Row second = m_rows.value(other.index);
    if (first.sheet < 0 || second.sheet < 0)
        return {};
    for (const PlaceColumn &here : m_sheets.at(first.sheet).places) {
        for (const PlaceColumn &there : m_sheets.at(second.sheet).places) {
            if (here.side != oneSide || there.side != otherSide || here.key != there.key)
                continue;
            const QString mine = m_cells.value(one.index).value(here.column);
            const QString its = m_cells.value(other.index).value(there.column);
            if (!isBlankCell(mine) && !isBlankCell(its) && mine.compare(its, Qt::CaseInsensitive) != 0)
                return here.title.isEmpty() ? rowLetters(here.column + 1) : here.title;
        }
    }
    return {};
}

const RowLedger::Row &RowLedger::deciding(RowRef row) const
{
    const Row &own = m_rows.at(row.index);
    return own.leader.index >= 0 && m_rows.at(own.leader.index).fate > own.fate ? m_rows.at(own.leader.index) : own;
}

RowFate RowLedger::fateOf(RowRef row) const
{
    return deciding(row).fate;
}

int RowLedger::count(RowFate fate) const
{
    int rows = 0;
    for (int index = 0; index < size(); ++index)
        rows += int(fateOf({index}) == fate);
    return rows;
}

QStringList RowLedger::conflicts() const
{
    QStringList all;
    for (const auto &[index, messages] : m_conflicts.asKeyValueRange()) {
        for (const QString &message : messages)
            all.append(index < 0 ? message : describe({index}) + ": " + message);
    }
    return all;
}

QStringList RowLedger::passedOver(int mostRows) const
{
    QMap<QString, QStringList> rows;
    for (int index = 0; index < size(); ++index) {
        if (fateOf({index}) == RowFate::PassedOver)
            rows[deciding({index}).reason].append(describe({index}));
    }
    QStringList lines;
    for (auto each = rows.cbegin(); each != rows.cend(); ++each)
        lines.append(Tr::tr("Passed over (%1): %2.").arg(each.key(), listSome(each.value(), mostRows)));
    return lines;
}

QStringList RowLedger::account() const
{
    QStringList lines;
    for (const Sheet &sheet : m_sheets) {
        const ListProfile &profile = sheet.mapping.profile;
        const bool isTitled = profile.title.compare(profile.name, Qt::CaseInsensitive) != 0;
        const QString name = isTitled ? profile.name + " (" + profile.title + ')' : profile.title;
        if (sheet.mapping.kind)
            lines.append(sheet.mapping.isEdited ? Tr::tr("Read with your mapping, on top of the profile %1.").arg(name)
                                                : Tr::tr("Read with the profile %1.").arg(name));
    }
    lines.removeDuplicates();
    const QString counts = Tr::tr("%1 added, %2 in the plan already, %3 passed over, %4 in conflict")
                               .arg(count(RowFate::Added))
                               .arg(count(RowFate::Known))
                               .arg(count(RowFate::PassedOver))
                               .arg(count(RowFate::Conflict));
    lines.append(
        (m_sheets.isEmpty() ? Tr::tr("%n link(s): %1.", nullptr, size()) : Tr::tr("%n row(s): %1.", nullptr, size()))
            .arg(counts));
    return lines;
}

QJsonObject RowLedger::rowToJson(RowRef row, const char *key, const QString &text) const
{
    const Row entry = m_rows.value(row.index);
    QJsonObject object{{"where", describe(row)}, {key, text}};
    if (entry.sheet >= 0) {
        object.insert("sheet", m_sheets.at(entry.sheet).name);
        object.insert("row", entry.number);
    }
    return object;
}

QJsonObject RowLedger::toJson() const
{
    QJsonArray sheets;
    for (const Sheet &sheet : m_sheets) {
        const ListMapping &mapping = sheet.mapping;
        if (mapping.kind)
            sheets.append(QJsonObject{{"sheet", sheet.name},
                                      {"kind", keyword(*mapping.kind)},
                                      {"profile", mapping.profile.name},
                                      {"title", mapping.profile.title},
                                      {"mapped", mapping.isEdited}});
    }
    QJsonArray passed;
    QJsonArray conflicting;
    for (int index = -1; index < size(); ++index) {
        if (m_conflicts.contains(index)) {
            conflicting.append(rowToJson({index}, "message", m_conflicts.value(index).join(' ')));
        } else if (index >= 0 && fateOf({index}) == RowFate::Conflict) {
            const QString message = Tr::tr("It is part of the link in %1.").arg(describe(m_rows.at(index).leader));
            conflicting.append(rowToJson({index}, "message", message));
        } else if (index >= 0 && fateOf({index}) == RowFate::PassedOver) {
            passed.append(rowToJson({index}, "reason", deciding({index}).reason));
        }
    }
    const QJsonObject rows{{"total", size()},
                           {"added", count(RowFate::Added)},
                           {"in_plan", count(RowFate::Known)},
                           {"passed_over", count(RowFate::PassedOver)},
                           {"in_conflict", count(RowFate::Conflict)}};
    return {{"profile", sheets.isEmpty() ? QJsonValue() : sheets.at(0)["profile"]},
            {"sheets", sheets},
            {"rows", rows},
            {"passed_over", passed},
            {"conflicts", conflicting}};
}

} // namespace rackweave
