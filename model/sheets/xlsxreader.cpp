#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/sheets/tablebuilder.h"

#include <QDate>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>

// liborcus unpacks the parts, but its own cell reader is not used: in 0.17 it silently drops inline strings,
// which is how many programs write all their text.

namespace rackweave {
namespace {

constexpr int mostWorksheetColumns = 16'384;

Error damagedWorkbook(const QString &source)
{
    return Error(Tr::tr("%1 is damaged, protected by a password, or no XLSX workbook. Save it again as XLSX or CSV.")
                     .arg(source));
}

/// What the archive's directory declares. liborcus sets that much memory aside, and unpacks no more.
qint64 declaredUnpackedSize(const QByteArray &zip, const QString &source)
{
    const qsizetype end = zip.lastIndexOf("PK\5\6");
    if (end < 0 || end + 22 > zip.size())
        throw damagedWorkbook(source);
    qint64 total = 0;
    qsizetype entry = qFromLittleEndian<quint32>(zip.constData() + end + 16);
    for (; (entry = zip.indexOf("PK\1\2", entry)) >= 0 && entry + 46 <= zip.size(); entry += 4)
        total += qFromLittleEndian<quint32>(zip.constData() + entry + 24);
    return total;
}

/// The row and column of "J14".
std::pair<int, int> cellAddress(QStringView name)
{
    int column = 0;
    qsizetype digits = 0;
    for (; digits < std::min(name.size(), qsizetype(3)) && name[digits] >= 'A' && name[digits] <= 'Z'; ++digits)
        column = column * 26 + name[digits].unicode() - 'A' + 1;
    return {name.sliced(digits).toInt(), column - 1};
}

/// The text or value inside the current element, without formulas and phonetic guides.
QString storedText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t" || xml.name() == u"v")
            text += xml.readElementText();
        else if (xml.name() == u"is" || xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text;
}

/// Formats without a code are built in.
bool isDateFormat(int id, QString code)
{
    static const QRegularExpression literals(R"("[^"]*"|[\\_*].|\[[^\]]*\])");
    static const QRegularExpression dateLetters("[dmyh]", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digits("[0#?@]|general", QRegularExpression::CaseInsensitiveOption);
    if (code.isEmpty())
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    code = code.remove(literals).section(';', 0, 0);
    return code.contains(dateLetters) && !code.contains(digits);
}

class WorkbookParts {
public:
    WorkbookParts(const QByteArray &bytes, const QString &source)
        : m_source(source), m_stream(reinterpret_cast<const uint8_t *>(bytes.constData()), size_t(bytes.size())),
          m_zip(&m_stream), m_cells(source)
    {
        m_zip.load();
    }

    QList<TextTable> worksheets()
    {
        QHash<QString, QString> parts;
        visit("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes link = xml.attributes();
            const QString target = link.value("Target").toString();
            const QString part = target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            if (link.value("Type").endsWith(u"/worksheet"))
                parts.insert(link.value("Id").toString(), part);
            else if (link.value("Type").endsWith(u"/sharedStrings") && m_strings.isEmpty())
                readSharedStrings(part);
            else if (link.value("Type").endsWith(u"/styles") && m_dateStyles.isEmpty())
                readStyles(part);
        });
        QList<TextTable> tables;
        visit("xl/workbook.xml", [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes sheet = xml.attributes();
            if (xml.name() != u"sheet" || sheet.value("state").endsWith(u"hidden", Qt::CaseInsensitive))
                return;
            for (const QXmlStreamAttribute &attribute : sheet) {
                if (attribute.name() == u"id" && parts.contains(attribute.value().toString())) {
                    readCells(parts.take(attribute.value().toString()));
                    tables.append(m_cells.take(sheet.value("name").toString()));
                }
            }
        });
        return tables;
    }

private:
    template <typename Visitor> void visit(const QString &part, const Visitor &onElement)
    {
        std::vector<unsigned char> bytes;
        if (!m_zip.read_file_entry(part.toStdString(), bytes))
            throw damagedWorkbook(m_source);
        while (!bytes.empty() && bytes.back() == 0)
            bytes.pop_back();
        QXmlStreamReader xml(
            QByteArray::fromRawData(reinterpret_cast<const char *>(bytes.data()), qsizetype(bytes.size())));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                onElement(xml);
        }
        if (xml.hasError())
            throw damagedWorkbook(m_source);
    }

    void readSharedStrings(const QString &part)
    {
        visit(part, [&](QXmlStreamReader &xml) {
            if (xml.name() == u"si")
                m_strings.append(storedText(xml));
        });
    }

    void readStyles(const QString &part)
    {
        QHash<int, QString> codes;
        bool ofCells = false;
        visit(part, [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const int format = attributes.value("numFmtId").toInt();
            if (xml.name() == u"numFmt")
                codes.insert(format, attributes.value("formatCode").left(255).toString());
            else if (xml.name().endsWith(u"Xfs"))
                ofCells = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && ofCells)
                m_dateStyles.append(isDateFormat(format, codes.value(format)));
        });
    }

    QString cellValue(QXmlStreamReader &xml) const
    {
        const QString type = xml.attributes().value("t").toString();
        const bool isDate = m_dateStyles.value(xml.attributes().value("s").toInt());
        QString text = storedText(xml);
        if (type == "s" && !text.isEmpty())
            return m_strings.value(text.toInt());
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber || (!type.isEmpty() && type != "n"))
            return text;
        if (isDate && number >= 0 && number < 1e6)
            return QDate(1899, 12, 30).addDays(qint64(number)).toString(Qt::ISODate);
        // Fifteen digits, as spreadsheets show them: 0.30000000000000004 is 0.3.
        return QString::number(number, 'g', 15);
    }

    void readCells(const QString &part)
    {
        int row = 0;
        int column = -1;
        visit(part, [&](QXmlStreamReader &xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QStringView address = attributes.value("r");
            if (xml.name() == u"row") {
                row = std::clamp(address.toInt(), row + 1, std::max(row + 1, limits::rowId));
                column = -1;
            } else if (xml.name() == u"c") {
                column = address.isEmpty() ? column + 1 : cellAddress(address).second;
                if (column < 0 || column >= mostWorksheetColumns)
                    throw damagedWorkbook(m_source);
                m_cells.setCell(row, column, cellValue(xml));
            } else if (xml.name() == u"mergeCell") {
                const QString range = attributes.value("ref").toString();
                const auto [top, left] = cellAddress(range.section(':', 0, 0));
                m_cells.fillDown(top, cellAddress(range.section(':', 1, 1)).first, left);
            }
        });
    }

    QString m_source;
    orcus::zip_archive_stream_blob m_stream;
    orcus::zip_archive m_zip;
    QStringList m_strings;
    QList<bool> m_dateStyles;
    TableBuilder m_cells;
};

} // namespace

QList<TextTable> parseXlsx(const QByteArray &bytes, const QString &source)
{
    if (declaredUnpackedSize(bytes, source) > limits::unpackedWorkbookBytes)
        throw Error(Tr::tr("%1 unpacks to more than the limit of %2 MB. Save the sheets that you need as CSV.")
                        .arg(source, QString::number(limits::unpackedWorkbookBytes >> 20)));
    try {
        return WorkbookParts(bytes, source).worksheets();
    } catch (const orcus::zip_error &) {
        throw damagedWorkbook(source);
    }
}

} // namespace rackweave
