#include "model/exchange/import/listclues.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace rackweave {
namespace {

/// The first column with one of these keys; -1 for none.
int columnKeyed(const QStringList &titles, const QStringList &keys)
{
    for (int column = 0; column < titles.size(); ++column) {
        if (keys.contains(headerKey(titles.at(column))))
            return column;
    }
    return -1;
}

/// The 12 of "12", "U12" or "12.0"; 0 for other text.
int unitsInCell(const QString &cell)
{
    static const QRegularExpression units(R"(^[RrUu ]*(\d{1,3})(?:[.,]\d+)? ?[RrUu]*$)");
    return units.match(cell).captured(1).toInt();
}

int mostUnitsIn(const QList<TextRow> &rows, int column)
{
    int most = 0;
    for (const TextRow &row : rows)
        most = std::max(most, unitsInCell(row.cell(column)));
    return most;
}

/// "U" is where a device is, unless another column says that; then it is how tall the device is.
void tellPositionFromHeight(const QList<TextRow> &rows, const QStringList &titles, ListMapping &mapping)
{
    constexpr int tallestUsualDevice = 12;
    const int units = columnKeyed(titles, {"u", "ru", "unit"});
    const int start = columnKeyed(titles, {"startu", "startunit", "lowestu", "bottomu", "upos", "uposition", "shelfu"});
    // These may be a side of the rack instead, or the rack's place in its row.
    const int position = start >= 0 ? start : columnKeyed(titles, {"position", "elevation", "rackunit", "racku"});
    if (units < 0 || position < 0 || !mapping.columns.value("u").contains(units))
        return;
    const int most = mostUnitsIn(rows, units);
    const int highest = mostUnitsIn(rows, position);
    const bool hasHeight = mapping.columns.contains("height_u");
    if (highest == 0 || (start < 0 && (hasHeight || most > tallestUsualDevice || most >= highest)))
        return;
    mapping.columns.insert("u", {position});
    if (!hasHeight && (most <= tallestUsualDevice || most < highest))
        mapping.columns.insert("height_u", {units});
}

/// Whether this column has two values for what is one rack without it.
bool dividesRacks(const QList<TextRow> &rows, const QList<int> &rack, int column)
{
    QHash<QStringList, QString> places;
    QSet<int> numbers;
    bool divides = false;
    for (const TextRow &row : rows) {
        const QString place = row.cell(column).toLower();
        if (isBlankCell(place) || isBlankCell(row.cell(rack.last())))
            continue;
        QStringList name;
        for (const int each : rack)
            name.append(row.cell(each).toLower());
        divides = divides || places.value(name, place) != place;
        places.insert(name, place);
        numbers.insert(place.toInt());
    }
    // "Row" may merely number the rows of the list.
    return divides && (rows.size() < 3 || numbers.size() < rows.size());
}

} // namespace

QString firstCellBelow(const TextTable &table, int headerRow, int column)
{
    constexpr int topRows = 200;
    for (qsizetype row = headerRow + 1; row < std::min<qsizetype>(table.rows.size(), headerRow + topRows); ++row) {
        if (QString cell = table.rows.at(row).cell(column); !isBlankCell(cell))
            return cell;
    }
    return {};
}

bool describesRacks(const TextTable &table, const ListMapping &racks)
{
    constexpr int lowestUsualRack = 36;
    const QStringList netBoxKeys{"facilityid", "descunits", "startingunit", "outerwidth", "mountingdepth", "racktype"};
    const QStringList titles = columnTitles(table, racks.headerRow);
    const int height = racks.columns.value("height_u").value(0, -1);
    return columnKeyed(titles, netBoxKeys) >= 0
        || (height >= 0
            && (columnKeyed(titles, {"devices", "space"}) >= 0
                || unitsInCell(firstCellBelow(table, racks.headerRow, height)) >= lowestUsualRack));
}

ListMapping settledByCells(const TextTable &table, ListMapping mapping)
{
    if (mapping.kind != ListKind::Devices && mapping.kind != ListKind::Racks)
        return mapping;
    const QStringList titles = columnTitles(table, mapping.headerRow);
    const QList<TextRow> rows = rowsBelow(table, mapping.headerRow);
    if (mapping.kind == ListKind::Devices)
        tellPositionFromHeight(rows, titles, mapping);
    static const QList<QStringList> places{{"row", "aisle", "rackrow", "rangée"}, {"room", "hall", "salle"}, {"site"}};
    for (const QStringList &keys : places) {
        const int column = columnKeyed(titles, keys);
        if (column >= 0 && mapping.columns.contains("rack") && dividesRacks(rows, mapping.columns["rack"], column))
            mapping.columns["rack"].prepend(column);
    }
    return mapping;
}

} // namespace rackweave
