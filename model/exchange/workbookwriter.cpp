#include "model/exchange/sheetwriter.h"

#include "model/core/error.h"
#include "model/core/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

#include <xlsxwriter.h>
#include <zlib.h>

#include <cmath>

namespace rackweave {
namespace {

Error workbookSpaceError()
{
    return Error(Tr::tr("The workbook could not be put together in %1. Free some space there.").arg(QDir::tempPath()));
}

void requireWritten(lxw_error result, const Sheet &sheet)
{
    if (result != LXW_NO_ERROR) {
        throw Error(Tr::tr("The list \"%1\" does not fit a workbook: %2 Export it as CSV instead.")
                        .arg(sheet.name, lxw_strerror(result)));
    }
}

/// Excel wants names that are short, distinct and free of some signs.
QByteArray worksheetName(lxw_workbook *workbook, QString name)
{
    static const QRegularExpression forbidden(R"([\[\]:*?/\\'\x00-\x1f])");
    name = name.replace(forbidden, " ").simplified();
    QByteArray result = (name.isEmpty() ? "Sheet" : name).left(31).toUtf8();
    for (int number = 2; workbook_validate_sheet_name(workbook, result) != LXW_NO_ERROR; ++number)
        result = (name.left(25) + ' ' + QString::number(number)).toUtf8();
    return result;
}

void fitColumnWidths(lxw_worksheet *worksheet, const Sheet &sheet)
{
    constexpr qsizetype sampledRows = 500;
    constexpr qsizetype filterButton = 3;
    for (int column = 0; column < sheet.columns.size(); ++column) {
        qsizetype width = sheet.columns[column].size() + filterButton;
        for (qsizetype row = 0; row < std::min(sheet.rows.size(), sampledRows); ++row)
            width = std::max(width, cellText(sheet.rows[row].value(column)).size());
        worksheet_set_column(worksheet, column, column, std::min(double(width) + 2, 70.0), nullptr);
    }
}

void addWorksheet(lxw_workbook *workbook, const Sheet &sheet, lxw_format *heading)
{
    lxw_worksheet *worksheet = workbook_add_worksheet(workbook, worksheetName(workbook, sheet.name));
    if (!worksheet)
        throw workbookSpaceError();
    fitColumnWidths(worksheet, sheet);
    for (int column = 0; column < sheet.columns.size(); ++column)
        requireWritten(worksheet_write_string(worksheet, 0, column, sheet.columns[column].toUtf8(), heading), sheet);
    lxw_row_t row = 0;
    for (const QList<Cell> &cells : sheet.rows) {
        ++row;
        for (int column = 0; column < cells.size(); ++column) {
            const auto *text = std::get_if<QString>(&cells[column]);
            const auto *number = std::get_if<double>(&cells[column]);
            if (text)
                requireWritten(worksheet_write_string(worksheet, row, column, text->toUtf8(), nullptr), sheet);
            else if (number && std::isfinite(*number))
                requireWritten(worksheet_write_number(worksheet, row, column, *number, nullptr), sheet);
        }
    }
    worksheet_freeze_panes(worksheet, 1, 0);
    worksheet_repeat_rows(worksheet, 0, 0);
    worksheet_set_landscape(worksheet);
    worksheet_fit_to_pages(worksheet, 1, 0);
    if (!sheet.columns.isEmpty())
        worksheet_autofilter(worksheet, 0, 0, row, sheet.columns.size() - 1);
    if (std::fflush(worksheet->optimize_tmpfile) != 0 || std::ferror(worksheet->optimize_tmpfile) != 0)
        throw workbookSpaceError();
}

QByteArray inflatedTail(QByteArrayView deflated)
{
    z_stream stream{};
    inflateInit2(&stream, -MAX_WBITS);
    stream.next_in = reinterpret_cast<Bytef *>(const_cast<char *>(deflated.data()));
    stream.avail_in = uInt(deflated.size());
    QByteArray piece(1 << 16, 0);
    QByteArray tail;
    for (int result = Z_OK; result == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef *>(piece.data());
        stream.avail_out = uInt(piece.size());
        result = inflate(&stream, Z_NO_FLUSH);
        tail = (tail + piece.first(piece.size() - stream.avail_out)).right(32);
    }
    inflateEnd(&stream);
    return tail;
}

/// The library overlooks failed writes to its temporary files, and packs what is left of them.
bool everyPartIsWhole(const QByteArray &zip)
{
    static const QRegularExpression closesRoot(
        R"(</(worksheet|workbook|styleSheet|sst|a:theme|Types|Relationships|Properties|cp:coreProperties)>\s*$)");
    constexpr qsizetype headerSize = 30;
    qsizetype at = 0;
    while (at + headerSize < zip.size() && QByteArrayView(zip).sliced(at).startsWith("PK\3\4")) {
        const char *header = zip.constData() + at;
        const qsizetype start =
            at + headerSize + qFromLittleEndian<quint16>(header + 26) + qFromLittleEndian<quint16>(header + 28);
        at = start + qFromLittleEndian<quint32>(header + 18);
        if (at > zip.size() || !closesRoot.match(inflatedTail({zip.constData() + start, at - start})).hasMatch())
            return false;
    }
    return at > 0;
}

} // namespace

QByteArray sheetsToXlsx(const QList<Sheet> &sheets)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw workbookSpaceError();
    QByteArray folderName = QFile::encodeName(folder.path());
    const QString path = folder.filePath("workbook.xlsx");
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folderName.data()};
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook(
        workbook_new_opt(QFile::encodeName(path), &options), workbook_close);

    // A fixed date, so that the same lists give the same file.
    lxw_doc_properties properties{};
    properties.created = 946'684'800;
    workbook_set_properties(workbook.get(), &properties);
    lxw_format *heading = workbook_add_format(workbook.get());
    format_set_bold(heading);
    format_set_bottom(heading, LXW_BORDER_THIN);
    for (const Sheet &sheet : sheets)
        addWorksheet(workbook.get(), sheet, heading);

    QByteArray bytes = workbook_close(workbook.release()) == LXW_NO_ERROR ? readFile(path) : QByteArray();
    if (!everyPartIsWhole(bytes))
        throw workbookSpaceError();
    return bytes;
}

} // namespace rackweave
