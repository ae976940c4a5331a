#pragma once

#include <QStringList>

#include <variant>

namespace rackweave {

/// Unknown, text or a number. Text stays text in every format, whatever it looks like.
using Cell = std::variant<std::monostate, QString, double>;

/// A plain table, ready for CSV, XLSX or a page.
struct Sheet {
    QString name;
    QStringList columns;
    QList<QList<Cell>> rows;
};

/// A number with a decimal point and no needless digits, whatever the locale.
QString cellText(const Cell &cell);

} // namespace rackweave
