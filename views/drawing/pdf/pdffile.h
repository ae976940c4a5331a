#pragma once

#include <QByteArray>
#include <QList>

class QIODevice;

namespace rackweave {

/// The numbered objects of a PDF (ISO 32000-1, 7.5). Each goes to the file at once, so pages take no memory.
class PdfFile {
public:
    explicit PdfFile(QIODevice &file);

    /// A number for an object that others refer to before it is written.
    int reserve();
    /// These return the object's number.
    int addObject(const QByteArray &body, int reserved = 0);
    /// `entries` are those of its dictionary, without the length and the filter.
    int addStream(const QByteArray &entries, const QByteArray &data);
    void finish(int catalog, int info);

private:
    void write(const QByteArray &bytes);

    QIODevice &m_file;
    qint64 m_written = 0;
    QList<qint64> m_offsets;
};

/// Both end in a space.
void appendPdfNumber(QByteArray &to, double number, int decimals = 3);
QByteArray pdfNumbers(std::initializer_list<double> numbers);

QByteArray pdfReference(int object);
/// UTF-16 in hexadecimal digits, so that no text can be taken for the format's own signs.
QByteArray pdfLetters(const QString &text);
/// A text string, such as a title.
QByteArray pdfText(const QString &text);

} // namespace rackweave
