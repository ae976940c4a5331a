#pragma once

#include <QPaintDevice>
#include <QSizeF>

#include <memory>

class QFont;
class QIODevice;
class QPainter;

namespace rackweave {

class PdfEngine;

/// Takes a painter's pages as QPdfWriter does, which writes a position for every letter and is too slow for a hall.
class PdfWriter : public QPaintDevice {
public:
    /// `paper` is in points.
    PdfWriter(QIODevice &file, QSizeF paper);
    ~PdfWriter() override;
    Q_DISABLE_COPY_MOVE(PdfWriter)

    void newPage();
    /// Completes the file. `isTrueSize` asks viewers not to fit the pages to the printer's margins.
    void finish(const QString &title, bool isTrueSize);

    QPaintEngine *paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    std::unique_ptr<PdfEngine> m_engine;
};

/// For a file, or for a printer that is sent PDF.
bool paintsPdf(const QPainter &painter);

/// One line in the painter's pen. A PdfWriter gets it without Qt's layout, which takes longer than all else on a page.
void paintPageText(QPainter &painter, QPointF baseline, const QString &text, const QFont &font);

} // namespace rackweave
