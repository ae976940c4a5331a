#include "model/core/error.h"
#include "model/plan/nameseries.h"
#include "views/panels/tables/sheetview.h"

#include <numeric>

namespace rackweave {
namespace {

bool changesCell(const SheetModel &sheet, int shownRow, int column, const QString &text)
{
    const int row = sheet.rows[shownRow];
    // Copying joins the lines of a cell.
    return text != sheet.table.text(row, column) && text != sheet.table.typedText(row, column).simplified();
}

void addEdit(QList<CellEdit> &edits, const SheetModel &sheet, int shownRow, int column, const QString &text,
             bool evenIfSame = false)
{
    if (!evenIfSame && !changesCell(sheet, shownRow, column, text))
        return;
    const IndexedTable &table = sheet.table;
    const int row = sheet.rows[shownRow];
    const QString where = sheet.describeCell(shownRow, column);
    if (table.heading(column).input == IndexedTable::Input::None)
        throw Error(Tr::tr("%1: %2").arg(where, Tr::tr("This column cannot be edited.")));
    edits.append({table.key(row), table.subKey(row), table.heading(column).id, text, where});
}

} // namespace

QList<CellEdit> typedEdits(const SheetModel &sheet, const QModelIndex &cell, const QString &text)
{
    QList<CellEdit> edits;
    addEdit(edits, sheet, cell.row(), cell.column(), text);
    return edits;
}

QList<CellEdit> pasteEdits(const SheetModel &sheet, const SheetView &view, QList<QStringList> block)
{
    QList<int> rows = view.highlightedRows();
    QList<int> columns = view.highlightedColumns();
    if (block.isEmpty())
        throw Error(Tr::tr("The clipboard holds no text."));
    if (rows.isEmpty() || columns.isEmpty())
        throw Error(Tr::tr("Click the cell where the pasted cells should start."));
    const qsizetype width = std::ranges::max(block, {}, [](const QStringList &line) { return line.size(); }).size();
    if (width == 1 && block.size() == 1) {
        block.first() = QStringList(columns.size(), block.first().first());
    } else {
        columns = view.shownColumns().mid(view.shownColumns().indexOf(columns.first()), width);
        if (columns.size() < width)
            throw Error(Tr::tr("The clipboard has %1 columns, but the table has only %2 from here on.")
                            .arg(width)
                            .arg(columns.size()));
    }
    const auto isTitle = [&](const QString &text, int column) { return text == sheet.table.title(column); };
    if (block.size() > 1 && std::ranges::equal(block.first(), columns, isTitle))
        block.removeFirst();

    if (block.size() > 1 && rows.size() != block.size()) {
        const int first = rows.first();
        if (first + block.size() > sheet.rowCount())
            throw Error(Tr::tr("The clipboard has %1 rows, but the table has only %2 from here on.")
                            .arg(block.size())
                            .arg(sheet.rowCount() - first));
        rows.resize(block.size());
        std::iota(rows.begin(), rows.end(), first);
    }
    QList<CellEdit> edits;
    for (qsizetype line = 0; line < rows.size(); ++line) {
        const QStringList &texts = block.at(line % block.size());
        for (qsizetype cell = 0; cell < texts.size(); ++cell) {
            // The same unit of another rack is another place.
            const int outer = sheet.table.columnWithId(sheet.table.heading(columns[cell]).within);
            const QString outerText = texts.value(columns.indexOf(outer));
            const bool isElsewhere =
                !texts[cell].isEmpty() && !outerText.isEmpty() && changesCell(sheet, rows[line], outer, outerText);
            addEdit(edits, sheet, rows[line], columns[cell], texts[cell], isElsewhere);
        }
    }
    return edits;
}

QList<CellEdit> fillDownEdits(const SheetModel &sheet, const SheetView &view)
{
    QList<int> rows = view.highlightedRows();
    if (rows.size() == 1 && rows.first() > 0)
        rows.prepend(rows.first() - 1);
    if (rows.size() < 2)
        throw Error(Tr::tr("Select a cell and the cells below it that should get its value."));
    QList<CellEdit> edits;
    for (const int column : view.highlightedColumns()) {
        const bool counts = sheet.table.heading(column).input == IndexedTable::Input::Series;
        QString text = sheet.table.typedText(sheet.rows[rows.first()], column);
        for (const int row : rows.mid(1)) {
            if (counts && !text.isEmpty())
                text = nextInSeries(text);
            addEdit(edits, sheet, row, column, text);
        }
    }
    return edits;
}

} // namespace rackweave
