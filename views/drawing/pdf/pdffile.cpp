#include "views/drawing/pdf/pdffile.h"

#include <QIODevice>

#include <algorithm>
#include <array>
#include <cmath>

namespace rackweave {

PdfFile::PdfFile(QIODevice &file) : m_file(file)
{
    // The second line tells programs that copy files that this one is binary.
    write("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n");
}

void PdfFile::write(const QByteArray &bytes)
{
    m_file.write(bytes);
    m_written += bytes.size();
}

int PdfFile::reserve()
{
    m_offsets.append(0);
    return int(m_offsets.size());
}

int PdfFile::addObject(const QByteArray &body, int reserved)
{
    const int object = reserved > 0 ? reserved : reserve();
    m_offsets[object - 1] = m_written;
    write(QByteArray::number(object) + " 0 obj\n" + body + "\nendobj\n");
    return object;
}

int PdfFile::addStream(const QByteArray &entries, const QByteArray &data)
{
    // Starting to compress takes longer than writing a QR code as it is.
    constexpr qsizetype leastWorthCompressing = 512;
    constexpr int quickLevel = 2;
    constexpr qsizetype qtLengthPrefix = 4;
    const bool isCompressed = data.size() >= leastWorthCompressing;
    const QByteArray stored = isCompressed ? qCompress(data, quickLevel).sliced(qtLengthPrefix) : data;
    return addObject("<<" + entries + (isCompressed ? "/Filter/FlateDecode" : "") + "/Length "
                     + QByteArray::number(stored.size()) + ">>\nstream\n" + stored + "\nendstream");
}

void PdfFile::finish(int catalog, int info)
{
    const qint64 start = m_written;
    const QByteArray count = QByteArray::number(m_offsets.size() + 1);
    write("xref\n0 " + count + "\n0000000000 65535 f \n");
    for (const qint64 offset : std::as_const(m_offsets))
        write(QByteArray::number(offset).rightJustified(10, '0') + " 00000 n \n");
    write("trailer\n<</Size " + count + "/Root " + pdfReference(catalog) + "/Info " + pdfReference(info)
          + ">>\nstartxref\n" + QByteArray::number(start) + "\n%%EOF\n");
}

void appendPdfNumber(QByteArray &to, double number, int decimals)
{
    // PDF has no exponents, and no more than this in a number.
    constexpr double largest = 2e9;
    static constexpr std::array powers{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    qint64 digits = std::isnan(number) ? 0 : qRound64(std::min(std::abs(number), largest) * powers.at(decimals));
    const bool isNegative = number < 0 && digits > 0;
    for (; decimals > 0 && digits % 10 == 0; --decimals)
        digits /= 10;
    std::array<char, 24> text{};
    size_t start = text.size();
    text[--start] = ' ';
    for (int place = 1; digits > 0 || place <= decimals + 1; ++place, digits /= 10) {
        text[--start] = char('0' + digits % 10);
        if (place == decimals)
            text[--start] = '.';
    }
    if (isNegative)
        text[--start] = '-';
    to.append(&text[start], qsizetype(text.size() - start));
}

QByteArray pdfNumbers(std::initializer_list<double> numbers)
{
    QByteArray text;
    for (const double number : numbers)
        appendPdfNumber(text, number);
    return text;
}

QByteArray pdfReference(int object)
{
    return QByteArray::number(object) + " 0 R";
}

QByteArray pdfLetters(const QString &text)
{
    QByteArray digits;
    for (const QChar letter : text)
        digits += QByteArray::number(letter.unicode(), 16).rightJustified(4, '0');
    return '<' + digits + '>';
}

QByteArray pdfText(const QString &text)
{
    return pdfLetters(QChar(QChar::ByteOrderMark) + text);
}

} // namespace rackweave
