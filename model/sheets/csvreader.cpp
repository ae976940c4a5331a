#include "model/core/error.h"
#include "model/sheets/sheetwriter.h"
#include "model/sheets/tablebuilder.h"

#include <QScopeGuard>

#include <csv.h>

#include <exception>
#include <future>

namespace rackweave {
namespace {

struct CsvScan {
    TableBuilder cells;
    int row = 1;
    int column = 0;
    /// Held back, since an exception must not pass through the C library.
    std::exception_ptr failure;
};

void takeCsvCell(void *bytes, size_t size, void *state)
{
    auto &scan = *static_cast<CsvScan *>(state);
    const int column = scan.column++;
    if (size == 0 || scan.failure)
        return;
    try {
        const QByteArrayView text(static_cast<const char *>(bytes), qsizetype(size));
        if (text.front() == '\'')
            scan.cells.setCell(scan.row, column, unguardCsvText(QString::fromUtf8(text)));
        else if (!scan.cells.repeatCell(scan.row, column, text))
            scan.cells.setCell(scan.row, column, QString::fromUtf8(text));
    } catch (...) {
        scan.failure = std::current_exception();
    }
}

void endCsvRow(int /*terminator*/, void *state)
{
    auto &scan = *static_cast<CsvScan *>(state);
    scan.cells.endRow(scan.row++, scan.column);
    scan.column = 0;
}

/// False if the text ends inside quotes.
bool scanCsv(QByteArrayView text, char delimiter, CsvScan &scan)
{
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser, 1 << 20);
    csv_parse(&parser, text.data(), size_t(text.size()), takeCsvCell, endCsvRow, &scan);
    // Strict only now: an inch mark inside a cell is ordinary, but an open quote has swallowed rows.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, takeCsvCell, endCsvRow, &scan) == 0;
    if (scan.failure)
        std::rethrow_exception(scan.failure);
    return closed;
}

/// A second core starts at a line in the middle. Its work is dropped if that line is inside quotes.
bool scanCsvInHalves(const QByteArray &text, char delimiter, CsvScan &scan)
{
    const qsizetype middle = text.indexOf('\n', text.size() / 2) + 1;
    const CsvScan fresh = scan;
    CsvScan rest = fresh;
    auto restIsClosed = std::async([&] { return scanCsv(QByteArrayView(text).sliced(middle), delimiter, rest); });
    if (!scanCsv(QByteArrayView(text).first(middle), delimiter, scan))
        return scanCsv(text, delimiter, scan = fresh);
    const bool isClosed = restIsClosed.get();
    scan.cells.append(std::move(rest.cells), scan.row - 1);
    scan.row += rest.row - 1;
    return isClosed;
}

/// The one that divides the most rows, and among those the most cells.
char likeliestDelimiter(const QByteArray &text)
{
    char best = ',';
    std::pair<int, qsizetype> bestScore;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        CsvScan scan{TableBuilder({})};
        scanCsv(text.left(1 << 16), delimiter, scan);
        std::pair<int, qsizetype> score;
        for (const TextRow &row : scan.cells.take({}).rows.mid(0, 50)) {
            score.first += row.cells.size() > 1 ? 1 : 0;
            score.second += row.cells.size() - 1;
        }
        if (score > bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

TextTable parseCsv(const QString &text, const QString &source)
{
    const QByteArray bytes = text.toUtf8();
    const char delimiter = likeliestDelimiter(bytes);
    CsvScan scan{TableBuilder(source)};
    if (!scanCsvInHalves(bytes, delimiter, scan))
        throw Error(Tr::tr("%1, row %2: a quotation mark opens a cell and none closes it.")
                        .arg(source, QString::number(scan.row)));
    return scan.cells.take({}, QLatin1Char(delimiter));
}

} // namespace rackweave
