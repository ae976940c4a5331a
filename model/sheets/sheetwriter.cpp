#include "model/sheets/sheetwriter.h"

#include "model/core/error.h"
#include "model/core/files.h"

#include <QFileInfo>

#include <algorithm>

namespace rackweave {
namespace {

/// Apostrophes before the sign count too, so that the guard can always be undone.
bool needsFormulaGuard(QStringView text)
{
    for (const QChar letter : text) {
        if (letter != '\'' && letter != ' ')
            return QStringView(u"=+-@\t\r").contains(letter);
    }
    return false;
}

void appendCsvText(QString &line, QString text)
{
    if (needsFormulaGuard(text))
        text.prepend('\'');
    // Semicolons and tabs too, since some spreadsheets split at them.
    const auto isSpecial = [](QChar letter) { return letter == ',' || letter == '"' || letter == ';' || letter < ' '; };
    if (text.startsWith(' ') || text.endsWith(' ') || std::any_of(text.cbegin(), text.cend(), isSpecial))
        line += '"' + text.replace('"', "\"\"") + '"';
    else
        line += text;
}

QByteArray csvRecord(const QList<Cell> &cells)
{
    QString line;
    line.reserve(16 * cells.size());
    for (const Cell &cell : cells) {
        if (&cell != cells.constData())
            line += ',';
        if (const auto *text = std::get_if<QString>(&cell))
            appendCsvText(line, *text);
        else
            line += cellText(cell);
    }
    return line.append('\n').toUtf8();
}

} // namespace

QByteArray sheetToCsv(const Sheet &sheet)
{
    QByteArray csv = csvRecord({sheet.columns.begin(), sheet.columns.end()});
    for (const QList<Cell> &row : sheet.rows)
        csv += csvRecord(row);
    return csv;
}

QString unguardCsvText(const QString &text)
{
    return text.startsWith('\'') && needsFormulaGuard(text) ? text.sliced(1) : text;
}

void writeSheet(const Sheet &sheet, const QString &path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "csv" && ending != "xlsx")
        throw Error(Tr::tr("The ending of %1 names no format for a list. Use .csv or .xlsx.").arg(path));
    writeFile(path, ending == "csv" ? sheetToCsv(sheet) : sheetsToXlsx({sheet}));
}

} // namespace rackweave
