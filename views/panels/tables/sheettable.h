#pragma once

#include "views/panels/tables/indexedtable.h"

#include <QSet>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace rackweave {

/// A read-only table that sorts, filters, and copies into a spreadsheet.
class SheetTable : public QWidget {
    Q_OBJECT

public:
    /// `name` is read out by screen readers.
    explicit SheetTable(const QString &name, QWidget *parent = nullptr);

    /// These keep the user's filter, order and scroll position. A sheet's keys are the indexes of its rows.
    void setSheet(const Sheet &sheet);
    void setTable(IndexedTable table);
    /// Shown beside the number of rows, such as a total.
    void setRemark(const QString &remark);
    /// Offered on a right click, for the highlighted rows.
    void setRowActions(const QList<QAction *> &actions) { m_rowActions = actions; }
    /// Highlights these rows without emitting anything.
    void selectKeys(const QSet<int> &keys);
    /// The highlighted rows, or with none all that pass the filter.
    void copy();

signals:
    /// The user highlighted other rows.
    void keysSelected(const QList<int> &keys);

private:
    class Model;
    QList<int> selectedRows() const;
    void arrange();
    void highlight();
    void scrollToSelection();

    Model *m_model;
    QLineEdit *m_filter;
    QLabel *m_count;
    QLabel *m_remark;
    QTableView *m_view;
    QList<QAction *> m_rowActions;
    QSet<int> m_selectedKeys;
    bool m_highlighting = false;
};

} // namespace rackweave
