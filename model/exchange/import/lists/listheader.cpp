#include "model/exchange/import/lists/listheader.h"

#include "model/plan/ownfields.h"

#include <QRegularExpression>

namespace rackweave {
namespace {

constexpr qsizetype mostListColumns = 702;

} // namespace

QStringList columnTitles(const TextTable &table, int headerRow)
{
    const TextRow header = table.rows.value(headerRow);
    const TextRow above = table.rows.value(headerRow - 1);
    QStringList titles = header.cells;
    if (above.number == header.number - 1) {
        titles.resize(std::max(titles.size(), above.cells.size()));
        for (int column = 0; column < titles.size(); ++column) {
            if (titles.at(column).isEmpty())
                titles[column] = above.cell(column);
        }
    }
    return titles.mid(0, mostListColumns);
}

QString titleWithoutRemark(const QString &title)
{
    static const QRegularExpression remark(R"(\s*[(\[].*)");
    return title.left(80).remove(remark);
}

ListHeader::ListHeader(const TextTable &table, int headerRow) : row(headerRow), titles(columnTitles(table, headerRow))
{
    for (const QString &title : std::as_const(titles))
        keys.append(headerKey(title.left(80)));
}

QList<int> ListHeader::find(const QString &reference) const
{
    QList<int> columns;
    for (const QString &part : reference.split('+')) {
        const int number = part.contains('#') ? part.section('#', -1).toInt() : 0;
        const QString key = headerKey(number > 0 ? part.section('#', 0, -2) : part);
        qsizetype column = key.isEmpty() ? number - 1 : keys.indexOf(key);
        for (int seen = 1; !key.isEmpty() && column >= 0 && seen < number; ++seen)
            column = keys.indexOf(key, column + 1);
        if (column < 0 || column >= mostListColumns)
            return {};
        columns.append(int(column));
    }
    return columns;
}

QString ListHeader::referenceTo(const QList<int> &columns) const
{
    QStringList parts;
    for (const int column : columns) {
        const QString key = keys.value(column);
        QString part = titles.value(column).left(80).replace('+', ' ').replace('#', ' ').simplified();
        if (key.isEmpty())
            part = '#' + QString::number(column + 1);
        else if (keys.count(key) > 1)
            part += '#' + QString::number(keys.first(column + 1).count(key));
        parts.append(part);
    }
    return parts.join('+');
}

bool ListHeader::isRecognizedBy(const ListProfile &profile) const
{
    const auto isThere = [&](const QString &reference) { return !find(reference).isEmpty(); };
    const auto areThere = [&](const QStringList &all) { return !all.isEmpty() && std::ranges::all_of(all, isThere); };
    if (std::ranges::any_of(profile.recognizedBy, areThere))
        return std::ranges::none_of(profile.unless, isThere);
    if (!profile.has(Quirk::OwnList) || titles.size() < 2 || !areThere(neededFields(profile.rows)))
        return false;
    const QStringList own = listFields(profile.rows) + profile.ignored;
    return std::ranges::all_of(
        titles, [&](const QString &title) { return own.contains(title) || !ownFieldKeyIn(title).isEmpty(); });
}

} // namespace rackweave
