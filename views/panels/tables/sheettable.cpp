#include "views/panels/tables/sheettable.h"

#include "views/document/jobs.h"
#include "views/document/prompts.h"
#include "views/panels/tables/sheetview.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace rackweave {

SheetTable::SheetTable(const QString &name, const QString &id)
    : m_model(new SheetModel(this)), m_view(new SheetView(*m_model)), m_filter(new QLineEdit), m_count(plainLabel()),
      m_remark(plainLabel()), m_columns(id)
{
    setObjectName(id);
    m_view->setAccessibleName(name);
    layOut();
    followView();
}

void SheetTable::followView()
{
    connect(m_filter, &QLineEdit::textChanged, this, &SheetTable::arrange);
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SheetTable::arrange);
    connect(m_view->horizontalHeader(), &QHeaderView::sectionMoved, this, [this] {
        if (!m_arranging)
            m_columns.takeFrom(*m_view, m_model->table);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_arranging)
            return;
        QList<int> keys = m_view->highlightedRows();
        for (int &row : keys)
            row = m_model->table.key(m_model->rows.at(row));
        m_selectedKeys = {keys.cbegin(), keys.cend()};
        emit keysSelected(keys);
    });
}

void SheetTable::setSheet(const Sheet &sheet)
{
    setTable(IndexedTable::fromSheet(sheet));
}

void SheetTable::setTable(IndexedTable table)
{
    const QScopedValueRollback quiet(m_arranging, true);
    const int scrolled = m_view->verticalScrollBar()->value();
    const int oldRows = m_model->table.rowCount();
    const bool sameColumns = table.hasColumnsOf(m_model->table);
    const bool sameRows = table.hasRowsOf(m_model->table);
    const bool keepsRows = std::exchange(m_keepsRows, false) || m_view->isEditing();
    if (sameColumns && sameRows) {
        // No reset, which would drop the highlighted cells and what is being typed.
        m_model->table = std::move(table);
        if (!keepsRows)
            arrange();
        fitColumns(true);
        m_view->viewport()->update();
        return;
    }
    m_model->reset([&] {
        m_model->table = std::move(table);
        m_model->rows.clear();
    });
    arrange();
    applyColumnChoice();
    fitColumns(sameColumns && oldRows > 0);
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
    if (oldRows == 0)
        scrollToSelection();
}

void SheetTable::applyColumnChoice()
{
    const QScopedValueRollback quiet(m_arranging, true);
    m_columns.applyTo(*m_view, m_model->table);
}

void SheetTable::fitColumns(bool onlyWiden)
{
    for (const int column : m_view->shownColumns()) {
        const int widest = fontMetrics().horizontalAdvance(m_model->table.longestText(column) + "MM");
        const int width = std::max(m_view->horizontalHeader()->sectionSizeHint(column), std::min(widest, 360));
        if (!onlyWiden || width > m_view->columnWidth(column))
            m_view->setColumnWidth(column, width);
    }
}

void SheetTable::applyEdits(const QString &label, const std::function<QList<CellEdit>()> &edits)
{
    try {
        if (const QList<CellEdit> cells = edits(); !cells.isEmpty()) {
            m_editor(label, cells);
            m_keepsRows = true;
        }
    } catch (const Canceled &) {
        return;
    } catch (const std::exception &failure) {
        emit refused(failureMessage(failure) + ' ' + Tr::tr("Nothing was changed."));
    }
}

void SheetTable::setRemark(const QString &remark)
{
    m_remark->setText(remark);
    m_remark->setToolTip(plainTooltip(remark));
}

void SheetTable::selectKeys(const QSet<int> &keys)
{
    if (keys == m_selectedKeys)
        return;
    m_selectedKeys = keys;
    highlight();
    scrollToSelection();
}

void SheetTable::scrollToSelection()
{
    if (const QItemSelection ranges = m_view->selectionModel()->selection(); !ranges.isEmpty())
        m_view->scrollTo(ranges.first().topLeft());
}

void SheetTable::copy()
{
    QList<int> rows = m_view->highlightedRows();
    for (int &row : rows)
        row = m_model->rows.at(row);
    const bool withTitles = rows.isEmpty() || m_view->hasWholeRows();
    const QList<int> columns = withTitles ? m_view->shownColumns() : m_view->highlightedColumns();
    if (rows.isEmpty())
        rows = m_model->rows;
    QString text;
    runJob(this, Tr::tr("Copying"),
           [&, table = m_model->table](const Progress &) { text = table.pasteText(rows, columns, withTitles); });
    QGuiApplication::clipboard()->setText(text);
}

void SheetTable::arrange()
{
    const QScopedValueRollback quiet(m_arranging, true);
    const IndexedTable &table = m_model->table;
    const QHeaderView *header = m_view->horizontalHeader();
    QList<int> rows = m_model->rowsPassing(m_filter->text());
    if (const int column = header->sortIndicatorSection(); column >= 0 && column < table.columnCount())
        table.sortRows(rows, column, header->sortIndicatorOrder());
    if (!std::ranges::equal(rows, m_model->rows)) {
        m_model->reset([&] { m_model->rows = rows; });
        applyColumnChoice();
        highlight();
    }
    const int shown = int(rows.size());
    m_count->setText(shown == table.rowCount()
                         ? Tr::tr("%Ln row(s)", nullptr, shown)
                         : Tr::tr("%1 of %Ln row(s)", nullptr, table.rowCount()).arg(QLocale().toString(shown)));
    m_clearFilters->setEnabled(!m_model->filters.isEmpty() || !m_filter->text().isEmpty());
    m_view->horizontalHeader()->viewport()->update();
}

void SheetTable::highlight()
{
    const QScopedValueRollback quiet(m_arranging, true);
    const auto isSelected = [this](int shown) {
        return shown < m_model->rows.size() && m_selectedKeys.contains(m_model->table.key(m_model->rows.at(shown)));
    };
    QItemSelection ranges;
    for (int shown = 0; shown < m_model->rows.size() && !m_selectedKeys.isEmpty(); ++shown) {
        const int first = shown;
        while (isSelected(shown))
            ++shown;
        if (shown > first)
            ranges.append({m_model->index(first, 0), m_model->index(shown - 1, m_model->table.columnCount() - 1)});
    }
    m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

} // namespace rackweave
