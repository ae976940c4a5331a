#pragma once

#include "model/reports/bill.h"

#include <QAbstractTableModel>

namespace rackweave {

class Document;

/// The bill's lines. Typing a price, spares, or the quantity of the user's own line edits the document.
class BillModel : public QAbstractTableModel {
public:
    enum Column { Category, Part, Description, Quantity, Spares, ToOrder, UnitPrice, Amount, Notes, ColumnCount };

    BillModel(Document &document, QObject *parent);

    const Bill &bill() const { return m_bill; }
    void setBill(const Bill &bill);
    /// The user added it.
    bool isOwnLine(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Empty text returns a price or spares to the default. What is refused goes to Document::refused().
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    QString textOf(const BillLine &line, int column) const;
    bool isUsersValue(const BillLine &line, int column) const;

    Document &m_document;
    Bill m_bill;
};

} // namespace rackweave
