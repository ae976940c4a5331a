#include "views/panels/tables/sheettable.h"

#include "model/core/tr.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"
#include "views/panels/fieldhabits.h"
#include "views/panels/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace rackweave {
namespace {

/// Keeps a number apart from the text of the next column.
class SpacingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += QString(3, QChar::Nbsp);
    }
};

class RowView : public QTableView {
public:
    RowView(QAbstractItemModel *model, QAction *copy) : m_copy(copy)
    {
        setModel(model);
        setItemDelegate(new SpacingDelegate(this));
        // The header would otherwise ask of every row whether it is selected, each time that it paints.
        horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
        horizontalHeader()->setHighlightSections(false);
        horizontalHeader()->setStretchLastSection(true);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setSectionsClickable(true);
        horizontalHeader()->setSortIndicatorShown(true);
        horizontalHeader()->setSortIndicatorClearable(true);
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        setSelectionBehavior(SelectRows);
        setHorizontalScrollMode(ScrollPerPixel);
        setAlternatingRowColors(true);
        setShowGrid(false);
        setWordWrap(false);
        setTabKeyNavigation(false);
        setContextMenuPolicy(Qt::CustomContextMenu);
    }

protected:
    bool event(QEvent *event) override
    {
        // While a table has the focus, these keys mean its rows rather than the canvas' gear.
        if (event->type() == QEvent::ShortcutOverride) {
            const auto *key = static_cast<QKeyEvent *>(event);
            if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll))
                event->accept();
        }
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->matches(QKeySequence::Copy))
            m_copy->trigger();
        else
            QTableView::keyPressEvent(event);
    }

private:
    QAction *m_copy;
};

} // namespace

class SheetTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    IndexedTable table;
    /// The table's rows as they are shown.
    QList<int> rows;

    void reset(const std::function<void()> &change)
    {
        beginResetModel();
        change();
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(rows.size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : table.columnCount(); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return table.text(rows[index.row()], index.column());
        if (role == Qt::ToolTipRole)
            return plainTooltip(table.text(rows[index.row()], index.column()));
        return headerData(index.column(), Qt::Horizontal, role);
    }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
            return table.isNumeric(column) ? table.title(column) + QString(3, QChar::Nbsp) : table.title(column);
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && table.isNumeric(column))
            return int(Qt::AlignRight | Qt::AlignVCenter);
        return {};
    }
};

SheetTable::SheetTable(const QString &name, QWidget *parent)
    : QWidget(parent), m_model(new Model(this)), m_filter(new QLineEdit), m_count(plainLabel()), m_remark(plainLabel())
{
    auto *copyAction = new QAction(themedIcon("copy"), Tr::tr("Copy"), this);
    copyAction->setToolTip(Tr::tr("Copy the selected rows, or all of them, for a spreadsheet"));
    connect(copyAction, &QAction::triggered, this, [this] { guarded(this, [this] { copy(); }); });
    auto *copyButton = new QToolButton;
    copyButton->setDefaultAction(copyAction);
    copyButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    copyButton->setAutoRaise(true);
    m_view = new RowView(m_model, copyAction);
    m_view->setAccessibleName(name);
    m_filter->setPlaceholderText(Tr::tr("Filter"));
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setToolTip(Tr::tr("Shows the rows that have all of these words. rack:A01 looks in one column."));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(260);
    makeScratchField(m_filter);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFocusProxy(m_filter);

    auto *bar = new QHBoxLayout;
    bar->setSpacing(10);
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_count);
    bar->addWidget(m_remark, 2);
    bar->addWidget(copyButton);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, &SheetTable::arrange);
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SheetTable::arrange);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this, copyAction](const QPoint &at) {
        QMenu menu(this);
        menu.addAction(copyAction);
        menu.addSeparator();
        for (QAction *action : std::as_const(m_rowActions)) {
            if (action->isEnabled() && m_view->selectionModel()->hasSelection())
                menu.addAction(action);
        }
        menu.exec(m_view->viewport()->mapToGlobal(at));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_highlighting)
            return;
        QList<int> keys = selectedRows();
        for (int &row : keys)
            row = m_model->table.key(row);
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
    const QScopedValueRollback quiet(m_highlighting, true);
    const int scrolled = m_view->verticalScrollBar()->value();
    const int oldRows = m_model->table.rowCount();
    const bool unlike = table.columnCount() != m_model->table.columnCount() || table.rowCount() != oldRows;
    m_model->reset([&] {
        m_model->table = std::move(table);
        m_model->rows.clear();
    });
    arrange();
    if (unlike) {
        for (int column = 0; column < m_model->table.columnCount(); ++column) {
            const int widest = fontMetrics().horizontalAdvance(m_model->table.longestText(column) + "MM");
            m_view->setColumnWidth(
                column, std::max(m_view->horizontalHeader()->sectionSizeHint(column), std::min(widest, 360)));
        }
    }
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
    if (oldRows == 0)
        scrollToSelection();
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
    const QList<int> selected = selectedRows();
    QString text;
    runJob(this, Tr::tr("Copying"),
           [&, table = m_model->table, rows = selected.isEmpty() ? m_model->rows : selected](const Progress &) {
               text = table.pasteText(rows);
           });
    QGuiApplication::clipboard()->setText(text);
}

QList<int> SheetTable::selectedRows() const
{
    QList<bool> selected(m_model->rows.size());
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection())
        std::fill_n(selected.begin() + range.top(), range.height(), true);
    QList<int> rows;
    for (int shown = 0; shown < selected.size(); ++shown) {
        if (selected.at(shown))
            rows.append(m_model->rows.at(shown));
    }
    return rows;
}

void SheetTable::arrange()
{
    const QScopedValueRollback quiet(m_highlighting, true);
    const IndexedTable &table = m_model->table;
    const QHeaderView *header = m_view->horizontalHeader();
    m_model->reset([&] {
        m_model->rows = table.matchingRows(m_filter->text());
        if (const int column = header->sortIndicatorSection(); column >= 0 && column < table.columnCount())
            table.sortRows(m_model->rows, column, header->sortIndicatorOrder());
    });
    const int shown = int(m_model->rows.size());
    m_count->setText(shown == table.rowCount()
                         ? Tr::tr("%Ln row(s)", nullptr, shown)
                         : Tr::tr("%1 of %Ln row(s)", nullptr, table.rowCount()).arg(QLocale().toString(shown)));
    highlight();
}

void SheetTable::highlight()
{
    const QScopedValueRollback quiet(m_highlighting, true);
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
