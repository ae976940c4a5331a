#include "views/drawing/pdf/pdfwriter.h"

#include "views/drawing/pages/scripts.h"
#include "views/drawing/pdf/pdfcontent.h"
#include "views/drawing/pdf/pdffile.h"

#include <QPaintEngine>
#include <QPainter>

#include <span>

namespace rackweave {
namespace {

/// Only gradients and patterns have dots: QPainter turns them into pictures.
constexpr int pdfDotsPerInch = 600;
constexpr double pointsPerPdfDot = 72.0 / pdfDotsPerInch;

QByteArray rowsOf(const QImage &image)
{
    const qsizetype row = (qsizetype(image.width()) * image.depth() + 7) / 8;
    QByteArray bytes;
    bytes.reserve(row * image.height());
    for (int y = 0; y < image.height(); ++y)
        bytes.append(QByteArrayView(image.constScanLine(y), row));
    return bytes;
}

int addPdfPicture(PdfFile &file, const QImage &image)
{
    const QByteArray head =
        "/Subtype/Image/Width " + QByteArray::number(image.width()) + "/Height " + QByteArray::number(image.height());
    if (image.format() == QImage::Format_Mono && image.colorTable() == QList{qRgb(0, 0, 0), qRgb(255, 255, 255)})
        return file.addStream(head + "/ColorSpace/DeviceGray/BitsPerComponent 1", rowsOf(image));
    QByteArray mask;
    if (image.hasAlphaChannel()) {
        const QByteArray alphas = rowsOf(image.convertToFormat(QImage::Format_Alpha8));
        mask = "/SMask " + pdfReference(file.addStream(head + "/ColorSpace/DeviceGray/BitsPerComponent 8", alphas));
    }
    const QImage colors = image.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_RGB888);
    return file.addStream(head + "/ColorSpace/DeviceRGB/BitsPerComponent 8" + mask, rowsOf(colors));
}

} // namespace

class PdfEngine : public QPaintEngine {
public:
    PdfEngine(QIODevice &file, QSizeF paper)
        : QPaintEngine(PrimitiveTransform | PixmapTransform | PainterPaths | AlphaBlend | ConstantOpacity | Antialiasing
                       | PaintOutsidePaintEvent),
          m_paper(paper), m_file(file), m_pageTree(m_file.reserve()), m_fontList(m_file.reserve())
    {
    }

    QSizeF paper() const { return m_paper; }
    Type type() const override { return User; }
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }

    void updateState(const QPaintEngineState &changed) override
    {
        m_isClipStale |= changed.state().testAnyFlags(DirtyClipPath | DirtyClipRegion | DirtyClipEnabled);
    }

    void drawPath(const QPainterPath &path) override
    {
        if (!path.isEmpty() && painter()->brush().style() != Qt::NoBrush)
            page().fill(path, faded(painter()->brush()), toPage());
        outline(path);
    }

    using QPaintEngine::drawRects;
    void drawRects(const QRectF *rectangles, int count) override
    {
        for (const QRectF &rectangle : std::span(rectangles, count)) {
            if (painter()->brush().style() != Qt::NoBrush && rectangle.width() != 0 && rectangle.height() != 0)
                page().fill(rectangle, faded(painter()->brush()), toPage());
            if (painter()->pen().style() != Qt::NoPen) {
                QPainterPath path;
                path.addRect(rectangle);
                outline(path);
            }
        }
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList(points, points + count));
        if (mode == PolylineMode)
            return outline(path);
        path.closeSubpath();
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        drawPath(path);
    }

    void drawImage(const QRectF &area, const QImage &image, const QRectF &part,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        const QImage shown = part.toRect() == image.rect() ? image : image.copy(part.toRect());
        if (shown.isNull())
            return;
        int &picture = m_pictures[shown.cacheKey()];
        if (picture == 0)
            picture = addPdfPicture(m_file, shown);
        page().place(picture, area, qRound(255 * painter()->opacity()), toPage());
    }

    void drawPixmap(const QRectF &area, const QPixmap &pixmap, const QRectF &part) override
    {
        drawImage(area, pixmap.toImage(), part, {});
    }

    void drawTextItem(const QPointF &baseline, const QTextItem &item) override
    {
        write(baseline, item.text(), item.font());
    }

    void write(QPointF baseline, const QString &text, const QFont &font)
    {
        if (!text.isEmpty() && painter()->pen().style() != Qt::NoPen)
            page().write(baseline, text, m_fonts.layOut(text, font), faded(painter()->pen().brush()), toPage());
    }

    void endPage()
    {
        const int content = m_file.addStream({}, m_page.finish());
        m_pages.append(pdfReference(
            m_file.addObject("<</Type/Page/Parent " + pdfReference(m_pageTree) + "/MediaBox[0 0 "
                             + pdfNumbers({m_paper.width(), m_paper.height()}) + "]/Contents " + pdfReference(content)
                             + "/Resources<</Font " + pdfReference(m_fontList) + m_page.resources() + ">>>>")));
        m_page = {};
        m_isClipStale = true;
    }

    void finish(const QString &title, bool isTrueSize)
    {
        endPage();
        m_file.addObject("<<" + m_fonts.write(m_file) + ">>", m_fontList);
        m_file.addObject("<</Type/Pages/Count " + QByteArray::number(m_pages.size()) + "/Kids[" + m_pages.join('\n')
                             + "]>>",
                         m_pageTree);
        const QByteArray printing = isTrueSize ? "/Version/1.6/ViewerPreferences<</PrintScaling/None>>" : "";
        const int catalog = m_file.addObject("<</Type/Catalog/Pages " + pdfReference(m_pageTree) + printing + ">>");
        m_file.finish(catalog, m_file.addObject("<</Title" + pdfText(title) + "/Creator(Rackweave)>>"));
    }

private:
    QTransform toPage() const
    {
        return painter()->deviceTransform() * QTransform(pointsPerPdfDot, 0, 0, -pointsPerPdfDot, 0, m_paper.height());
    }

    QRgb faded(const QBrush &brush) const
    {
        const QRgb color = brush.color().rgba();
        return qRgba(qRed(color), qGreen(color), qBlue(color), qRound(qAlpha(color) * painter()->opacity()));
    }

    PdfContent &page()
    {
        if (std::exchange(m_isClipStale, false))
            m_page.clip(painter()->hasClipping() ? std::optional(painter()->clipPath()) : std::nullopt, toPage());
        return m_page;
    }

    void outline(const QPainterPath &path)
    {
        if (const QPen &pen = painter()->pen(); !path.isEmpty() && pen.style() != Qt::NoPen)
            page().stroke(path, pen, faded(pen.brush()), toPage());
    }

    QSizeF m_paper;
    PdfFile m_file;
    int m_pageTree;
    int m_fontList;
    PdfFonts m_fonts;
    /// By QImage::cacheKey().
    QHash<qint64, int> m_pictures;
    QByteArrayList m_pages;
    PdfContent m_page;
    bool m_isClipStale = false;
};

PdfWriter::PdfWriter(QIODevice &file, QSizeF paper) : m_engine(std::make_unique<PdfEngine>(file, paper)) {}

PdfWriter::~PdfWriter() = default;

void PdfWriter::newPage()
{
    m_engine->endPage();
}

void PdfWriter::finish(const QString &title, bool isTrueSize)
{
    m_engine->finish(title, isTrueSize);
}

QPaintEngine *PdfWriter::paintEngine() const
{
    return m_engine.get();
}

int PdfWriter::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth:
        return qRound(m_engine->paper().width() / pointsPerPdfDot);
    case PdmHeight:
        return qRound(m_engine->paper().height() / pointsPerPdfDot);
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return pdfDotsPerInch;
    case PdmDevicePixelRatio:
        return 1;
    case PdmDevicePixelRatioScaled:
        return int(devicePixelRatioFScale());
    default:
        return 0;
    }
}

bool paintsPdf(const QPainter &painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Pdf || dynamic_cast<PdfEngine *>(painter.paintEngine());
}

void paintPageText(QPainter &painter, QPointF baseline, const QString &text, const QFont &font)
{
    const QString line = inLeftToRightOrder(text);
    const QFont fitting = fontForScript(font, text);
    if (auto *pdf = dynamic_cast<PdfEngine *>(painter.paintEngine()))
        return pdf->write(baseline, line, fitting);
    if (painter.font() != fitting)
        painter.setFont(fitting);
    painter.drawText(baseline, line);
}

} // namespace rackweave
