#include "views/drawing/labels/qrcode.h"

#include "model/core/error.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QPainter>
#include <QPainterPath>

#include <zint.h>

#include <cmath>
#include <cstring>
#include <memory>

namespace rackweave {
namespace {

/// With its colors in the order of a PDF's bitmaps.
QImage blankBitmap(int side, QImage::Format format)
{
    QImage bitmap(side, side, format);
    bitmap.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    bitmap.fill(0U);
    return bitmap;
}

bool isLight(const uchar *row, int x)
{
    return (row[x / 8] >> x % 8 & 1) != 0;
}

/// Poppler blurs a picture that it enlarges less than four times, and some viewers one with a pixel to a module.
int pixelsToAModule(int dots)
{
    return dots >= 8 ? 2 : std::max(1, dots);
}

QImage enlargedBitmap(const QImage &modules, int factor)
{
    const int side = modules.width();
    QImage dots = blankBitmap(side * factor, QImage::Format_Mono);
    for (int y = 0; y < side; ++y) {
        const uchar *from = modules.constScanLine(y);
        uchar *row = dots.scanLine(y * factor);
        for (int x = 0, dot = 0; x < side; ++x) {
            const int bit = int(isLight(from, x));
            for (int copy = 0; copy < factor; ++copy, ++dot)
                row[dot / 8] |= uchar(bit << (7 - dot % 8));
        }
        for (int copy = 1; copy < factor; ++copy)
            std::memcpy(row + copy * dots.bytesPerLine(), row, dots.bytesPerLine());
    }
    return dots;
}

/// A rectangle for each run of dark modules, `inset` smaller all round.
QPainterPath darkRuns(const QrCode &code, double inset)
{
    QPainterPath runs;
    for (int y = 0; y < code.size; ++y) {
        for (int start = 0, x = 0; x <= code.size; ++x) {
            if (x < code.size && !isLight(code.modules.constScanLine(y), x))
                continue;
            if (x > start)
                runs.addRect(QRectF(start, y, x - start, 1).adjusted(inset, inset, -inset, -inset));
            start = x + 1;
        }
    }
    return runs;
}

QrCode encodeQr(const QString &text)
{
    constexpr int mediumCorrection = 2;
    // Scanners read all eight masks, and trying each for the most even one takes fifteen times as long.
    constexpr int checkeredMask = 1 << 8;
    const std::unique_ptr<zint_symbol, decltype(&ZBarcode_Delete)> symbol(ZBarcode_Create(), ZBarcode_Delete);
    symbol->symbology = BARCODE_QRCODE;
    symbol->input_mode = UNICODE_MODE;
    symbol->option_1 = mediumCorrection;
    symbol->option_3 = checkeredMask;
    const QByteArray bytes = text.toUtf8();
    // Scanners guess the encoding of a code that does not name it.
    constexpr int utf8 = 26;
    symbol->eci = bytes.size() > text.size() ? utf8 : 0;
    const auto *data = reinterpret_cast<const unsigned char *>(bytes.constData());
    if (ZBarcode_Encode(symbol.get(), data, int(bytes.size())) >= ZINT_ERROR) {
        throw Error(Tr::tr("\"%1\" cannot be put in a QR code (%2). Shorten it, or print without QR codes.")
                        .arg(text.left(60), QString::fromLatin1(symbol->errtxt)));
    }
    QrCode code{symbol->width, blankBitmap(symbol->width, QImage::Format_MonoLSB)};
    for (int y = 0; y < code.size; ++y)
        std::memcpy(code.modules.scanLine(y), symbol->encoded_data[y], (code.size + 7) / 8);
    code.modules.invertPixels();
    return code;
}

} // namespace

QrCode qrCodeOf(const QString &text)
{
    // The labels of one cable follow each other.
    static thread_local std::pair<QString, QrCode> last;
    if (last.second.size == 0 || last.first != text)
        last = {text, encodeQr(text)};
    return last.second;
}

void QrPainter::paint(const QrCode &code, QPointF topLeft, double module)
{
    // Rasterizers ink each dot that a shape touches, so an edge exactly between two dots would bleed.
    const double inset = 0.05 * m_dot;
    const QPointF corner = QPointF(std::floor(topLeft.x() / m_dot), std::floor(topLeft.y() / m_dot)) * m_dot;
    if (paintsPdf(m_painter)) {
        // A PDF takes a bitmap several times faster than a hundred rectangles.
        const int factor = pixelsToAModule(qRound(module / m_dot));
        if (m_modules.cacheKey() != code.modules.cacheKey() || m_dots.width() != code.size * factor)
            m_dots = enlargedBitmap(m_modules = code.modules, factor);
        const QRectF area(corner, QSizeF(code.size, code.size) * module);
        m_painter.drawImage(area.adjusted(inset, inset, -inset, -inset), m_dots);
        return;
    }
    m_painter.save();
    m_painter.translate(corner);
    m_painter.scale(module, module);
    m_painter.fillPath(darkRuns(code, inset / module), Qt::black);
    m_painter.restore();
}

} // namespace rackweave
