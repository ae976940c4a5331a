#include "model/analysis/traffic.h"
#include "model/sheets/sheetwriter.h"
#include "model/sheets/tablereader.h"

#include <QDir>

#include <algorithm>

namespace rackweave {
namespace {

bool isAmount(const QString &cell)
{
    return cell.startsWith('-') || cell.startsWith('0') || cell.toDouble() != 0;
}

class MatrixReader {
public:
    MatrixReader(const TextTable &table, const QString &path) : m_table(table), m_path(QDir::toNativeSeparators(path))
    {
    }

    TrafficMatrix read()
    {
        const QList<QStringList> columns{{"from", "source", "src", "sender"},
                                         {"to", "destination", "dst", "dest", "target", "receiver"},
                                         {"amount", "bytes", "volume", "traffic", "weight", "gbps", "rate", "size"}};
        if (const std::optional<TableHeader> header = findHeader(m_table, columns, 2))
            readList(*header);
        else if (!m_table.rows.isEmpty())
            readSquare();
        return m_matrix;
    }

private:
    void readList(const TableHeader &header)
    {
        const int amounts = header.columns[2];
        if (amounts < 0 && m_table.rows[header.row].cells.size() > 2)
            refuse(m_table.rows[header.row], Tr::tr("No column is named amount."));
        const NumberColumn numbers(m_table, amounts);
        const RowWidths widths(m_table, header.row);
        for (const TextRow &row : rowsBelow(m_table, header.row)) {
            try {
                widths.check(row);
            } catch (const Error &error) {
                refuse(row, error.message());
            }
            add(row, row.cell(header.columns[0]), row.cell(header.columns[1]),
                amounts < 0 ? 1 : amountIn(numbers, row));
        }
    }

    void readSquare()
    {
        // A title above the square has one cell.
        const auto top = std::find_if(m_table.rows.begin(), m_table.rows.end() - 1,
                                      [](const TextRow &row) { return row.cells.size() > 1; });
        // Bare numbers start with what the first host sends to itself.
        const bool named = !isAmount(top->cell(0));
        const QList<TextRow> rows(top + (named ? 1 : 0), m_table.rows.end());
        const int width = int(named ? top->cells.size() : rows.size());
        const TextRow &widest = *std::max_element(top, m_table.rows.end(), [](const TextRow &a, const TextRow &b) {
            return a.cells.size() < b.cells.size();
        });
        if (widest.cells.size() != width)
            refuse(widest, Tr::tr("It has %1 cells where %2 are expected.").arg(widest.cells.size()).arg(width));
        // Data frames are often saved with names above the columns alone; the rows are then in the same order.
        const bool rowsNamed = named
            && (top->cell(0).isEmpty() || isAmount(top->cell(1)) || rows.size() != width || !isAmount(rows[0].cell(0)));
        const auto nameOf = [&](int index) { return named ? top->cell(index) : QString::number(index); };
        for (int column = rowsNamed ? 1 : 0; column < width; ++column) {
            const NumberColumn numbers(m_table, column);
            for (int row = 0; row < rows.size(); ++row)
                add(rows[row], rowsNamed ? rows[row].cell(0) : nameOf(row), nameOf(column),
                    amountIn(numbers, rows[row]));
        }
    }

    double amountIn(const NumberColumn &numbers, const TextRow &row) const
    {
        try {
            return numbers.read(row).value_or(0);
        } catch (const Error &error) {
            refuse(row, error.message());
        }
    }

    void add(const TextRow &row, const QString &from, const QString &to, double amount)
    {
        if (amount < 0 || amount > 1e100)
            refuse(row, Tr::tr("An amount cannot be %1.").arg(amount));
        if (amount == 0 || from == to || isTotalLabel(from) || isTotalLabel(to))
            return;
        if (from.isEmpty() || to.isEmpty())
            refuse(row, Tr::tr("The sender or the receiver is missing."));
        m_matrix.flows.push_back({endNamed(from), endNamed(to), amount});
    }

    int endNamed(const QString &name)
    {
        if (!m_ends.contains(name)) {
            m_ends.insert(name, int(m_matrix.ends.size()));
            m_matrix.ends.append(unguardCsvText(name));
        }
        return m_ends.value(name);
    }

    [[noreturn]] void refuse(const TextRow &row, const QString &problem) const
    {
        throw Error(Tr::tr("%1, %2: %3 A traffic matrix is a list with the columns from, to and amount, or a square "
                           "with a row for each sender.")
                        .arg(m_path, describeRow(m_table, row), problem));
    }

    const TextTable &m_table;
    QString m_path;
    TrafficMatrix m_matrix;
    QHash<QString, int> m_ends;
};

} // namespace

TrafficMatrix readTrafficMatrix(const QString &path)
{
    for (const TextTable &table : readTables(path)) {
        if (TrafficMatrix matrix = MatrixReader(table, path).read(); !matrix.flows.empty())
            return matrix;
    }
    throw Error(Tr::tr("%1 has no traffic between two hosts. Give it the columns from, to and amount.")
                    .arg(QDir::toNativeSeparators(path)));
}

} // namespace rackweave
