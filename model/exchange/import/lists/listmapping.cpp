#include "model/exchange/import/lists/listmapping.h"

#include "model/core/text.h"
#include "model/exchange/import/lists/commonheaders.h"
#include "model/exchange/import/lists/listclues.h"
#include "model/exchange/import/lists/listends.h"
#include "model/plan/ownfields.h"

#include <QRegularExpression>

namespace rackweave {
namespace {

/// Puts these columns in the place of whatever the mapping has for their fields, or reads from them.
void takeColumns(ListMapping &mapping, const QMap<QString, QList<int>> &chosen, QList<int> ignored = {})
{
    for (const QList<int> &columns : chosen)
        ignored += columns;
    for (QList<int> &columns : mapping.columns)
        columns.removeIf([&](int column) { return ignored.contains(column); });
    mapping.columns.insert(chosen);
    mapping.columns.removeIf([](const auto &field) { return field.value().isEmpty(); });
}

bool keepsOrderOf(const ListHeader &header, const ListProfile &profile)
{
    const auto columnOf = [&](const QString &reference) { return header.find(reference).value(0); };
    const auto areInOrder = [&](const QStringList &titles) { return std::ranges::is_sorted(titles, {}, columnOf); };
    return std::ranges::any_of(profile.recognizedBy, areInOrder);
}

ListMapping mapByProfile(const TextTable &table, const ListHeader &header, const ListProfile &profile)
{
    ListMapping mapping = mapCommonHeaders(table, header, profile.rows);
    if (profile.isCommon())
        return mapping;
    QMap<QString, QList<int>> declared;
    for (const auto &[field, references] : profile.columns.asKeyValueRange()) {
        for (const QString &reference : references) {
            if (const QList<int> columns = header.find(reference); !columns.isEmpty() && !declared.contains(field))
                declared.insert(field, columns);
        }
    }
    QList<int> ignored;
    for (const QString &reference : profile.ignored)
        ignored += header.find(reference);
    takeColumns(mapping, declared, ignored);
    if (profile.has(Quirk::FixedOrder) && !keepsOrderOf(header, profile))
        mapping.columns.clear();
    mapping.profile = profile;
    return mapping;
}

bool isCompleteMapping(const ListMapping &mapping)
{
    return mapping.kind && missingFields(mapping).isEmpty();
}

/// With whether a profile recognized the header.
std::pair<ListMapping, bool> mapHeaderRow(const TextTable &table, int row, const MappingChoices &choices)
{
    const ListHeader header(table, row);
    ListProfiles profiles = choices.profiles;
    profiles.removeIf([&](const ListProfile &each) { return each.rows != choices.kind.value_or(each.rows); });
    for (const ListProfile &profile : std::as_const(profiles)) {
        if (header.isRecognizedBy(profile))
            return {mapByProfile(table, header, profile), true};
    }
    ListMapping common = mapCommonHeaders(table, header, choices.kind);
    if (!choices.insists || (!profiles.isEmpty() && profiles.first().isCommon()))
        return {common, false};
    ListMapping best{{}, row};
    const auto merit = [&](const ListMapping &mapping) {
        return std::tuple(mapping.kind.has_value(), mapping.kind == common.kind, mapping.columns.size());
    };
    for (const ListProfile &profile : std::as_const(profiles)) {
        const ListMapping mapping = mapByProfile(table, header, profile);
        if ((isCompleteMapping(mapping) || choices.kind) && merit(mapping) > merit(best))
            best = mapping;
    }
    return {best, false};
}

int columnCalled(const QStringList &titles, const QString &name)
{
    static const QRegularExpression letters("^[A-Z]{1,2}$");
    QList<int> titled;
    for (int column = 0; column < titles.size(); ++column) {
        if (titles.at(column).compare(name, Qt::CaseInsensitive) == 0)
            titled.append(column);
    }
    if (titled.size() == 1)
        return titled.first();
    if (letters.match(name).hasMatch())
        return (name.size() == 2 ? 26 * (name.front().unicode() - 'A' + 1) : 0) + name.back().unicode() - 'A';
    if (titled.isEmpty())
        return -1;
    throw Error(Tr::tr("Several columns are headed \"%1\". Give the column's letter instead, such as %2.")
                    .arg(name, rowLetters(titled.first() + 1)));
}

/// Field and column names.
QMap<QString, QStringList> parseMappingText(const QString &text)
{
    QMap<QString, QStringList> named;
    for (const QString &pair : text.split(',', Qt::SkipEmptyParts)) {
        if (!pair.contains('='))
            throw Error(Tr::tr("\"%1\" maps nothing. Write it like a_device=Source.").arg(pair));
        const QString field = pair.section('=', 0, 0).trimmed();
        QStringList &columns = named[ownFieldKeyIn(field).isEmpty() ? field.toLower() : ownFieldKeyIn(field)];
        for (const QString &column : pair.section('=', 1).split('+', Qt::SkipEmptyParts))
            columns.append(column.trimmed());
    }
    return named;
}

constexpr qsizetype mostRowsAboveHeader = 100;

/// Names of gear and ports hold digits, and titles seldom do.
bool looksLikeRecord(const TextRow &row)
{
    const auto holdsDigit = [](const QString &cell) {
        return std::ranges::any_of(cell, [](QChar letter) { return letter.isDigit(); });
    };
    return row.cells.size() >= 4 && 2 * std::ranges::count_if(row.cells, holdsDigit) >= row.cells.size();
}

int rowWithTitles(const TextTable &table, const QMap<QString, QStringList> &named, int fallback)
{
    qsizetype most = 0;
    for (int row = 0; row < std::min(table.rows.size(), mostRowsAboveHeader); ++row) {
        qsizetype count = 0;
        for (const QStringList &names : named)
            count += std::ranges::count_if(
                names, [&](const QString &name) { return table.rows[row].cells.contains(name, Qt::CaseInsensitive); });
        if (count > most)
            fallback = row;
        most = std::max(most, count);
    }
    return fallback;
}

} // namespace

QStringList ownFieldKeys(const ListMapping &mapping)
{
    QStringList keys = mapping.columns.keys();
    keys.removeIf([&](const QString &key) { return ownFieldKeyIn(key).isEmpty() || mapping.columns[key].isEmpty(); });
    std::ranges::sort(keys, {}, [&](const QString &key) { return mapping.columns[key].first(); });
    return keys;
}

QStringList missingFields(const ListMapping &mapping)
{
    QStringList needed = neededFields(mapping.kind.value_or(ListKind::Cables));
    needed.removeIf([&](const QString &field) {
        return !mapping.columns.value(field).isEmpty() || mapping.profile.fixed.contains(field);
    });
    return needed;
}

ListMapping findMapping(const TextTable &table, const MappingChoices &choices)
{
    const bool lacksHeader = choices.insists && choices.profiles.value(0).has(Quirk::NoHeader);
    if (choices.headerRow || lacksHeader)
        return settledByCells(table, mapHeaderRow(table, choices.headerRow.value_or(-1), choices).first);
    // Failing all else, the header is the first row that is as wide as any.
    const auto merit = [&](const ListMapping &mapping) {
        return std::tuple(isCompleteMapping(mapping), mapping.columns.size(),
                          mapping.columns.isEmpty() ? table.rows.value(mapping.headerRow).cells.size() : 0);
    };
    ListMapping best{choices.kind, -1, {}, commonProfile(choices.kind.value_or(ListKind::Cables))};
    bool amongRecords = false;
    for (int row = 0; row < std::min(table.rows.size(), mostRowsAboveHeader); ++row) {
        // A record that is taken for the header is lost, with all those above it.
        amongRecords = amongRecords || looksLikeRecord(table.rows.at(row));
        const auto [mapping, isRecognized] = mapHeaderRow(table, row, choices);
        if (isRecognized)
            return settledByCells(table, mapping);
        if ((!amongRecords || isCompleteMapping(mapping)) && merit(mapping) > merit(best))
            best = mapping;
    }
    return settledByCells(table, best);
}

ListMapping mappingFromText(const TextTable &table, const QString &text, MappingChoices choices)
{
    const QMap<QString, QStringList> named = parseMappingText(text);
    ListMapping mapping = findMapping(table, choices);
    if (named.isEmpty())
        return mapping;
    const QStringList fields = named.keys();
    std::optional<ListKind> &kind = choices.kind;
    if (!kind && !fields.filter(QRegularExpression("^[ab]_")).isEmpty())
        kind = ListKind::Cables;
    if (!kind
        && (named.contains("inlet") || named.contains("pdu") || named.contains("outlet")
            || mapping.kind == ListKind::Power))
        kind = ListKind::Power;
    if (!kind && named.contains("device"))
        kind = ListKind::Devices;
    kind = kind.value_or(mapping.kind.value_or(named.contains("rack") ? ListKind::Racks : ListKind::Cables));
    choices.headerRow = choices.headerRow.value_or(rowWithTitles(table, named, mapping.headerRow));

    mapping = findMapping(table, choices);
    const QStringList titles = columnTitles(table, mapping.headerRow);
    QMap<QString, QList<int>> chosen;
    for (const QString &field : fields) {
        requireListField(*kind, field);
        chosen.insert(field, {});
        for (const QString &name : named.value(field)) {
            const int column = columnCalled(titles, name);
            if (column < 0)
                throw Error(Tr::tr("There is no column \"%1\". The headers are: %2.").arg(name, listSome(titles, 30)));
            chosen[field].append(column);
        }
    }
    takeColumns(mapping, chosen);
    mapJoinedEnds(table, mapping);
    mapping.isEdited = true;
    return mapping;
}

ListProfiles profilesOf(const QList<TextTable> &tables, const QList<ListMapping> &mappings)
{
    ListProfiles profiles;
    for (qsizetype index = 0; index < tables.size(); ++index) {
        const ListMapping &mapping = mappings.at(index);
        if (!mapping.kind)
            continue;
        const ListHeader header(tables.at(index), mapping.headerRow);
        ListProfile profile = mapping.profile.isCommon() ? ListProfile{} : mapping.profile;
        profile.rows = *mapping.kind;
        profile.columns.clear();
        profile.ignored = profile.unless = QStringList();
        profile.quirks.removeAll(Quirk::NoHeader);
        if (mapping.headerRow < 0)
            profile.quirks.append(Quirk::NoHeader);
        QList<int> used;
        for (const auto &[field, columns] : mapping.columns.asKeyValueRange()) {
            if (!columns.isEmpty())
                profile.columns.insert(field, {header.referenceTo(columns)});
            used += columns;
        }
        QStringList headers;
        for (int column = 0; column < header.keys.size(); ++column) {
            if (header.keys.at(column).isEmpty())
                continue;
            headers.append(header.referenceTo({column}));
            if (!used.contains(column))
                profile.ignored.append(headers.last());
        }
        profile.recognizedBy = QList<QStringList>(headers.isEmpty() ? 0 : 1, headers);
        if (!profiles.contains(profile))
            profiles.append(profile);
    }
    return profiles;
}

int rowIndexOf(const TextTable &table, int number)
{
    const auto row = std::ranges::find(table.rows, number, &TextRow::number);
    if (number != 0 && row == table.rows.end())
        throw Error(Tr::tr("Row %1 is empty, so it cannot be the header.").arg(number));
    return number == 0 ? -1 : int(row - table.rows.begin());
}

} // namespace rackweave
