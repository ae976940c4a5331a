#pragma once

#include "views/drawing/pdf/pdffonts.h"

#include <QPen>
#include <QTransform>

#include <optional>

namespace rackweave {

/// The operators that paint one page (ISO 32000-1, 8 and 9). A color, pen or font is written only when it changes.
/// Each `toPage` maps the painter's units to points, upward from the lower left corner.
class PdfContent {
public:
    /// Without a path, the whole page may be painted again.
    void clip(const std::optional<QPainterPath> &path, const QTransform &toPage);
    void fill(const QRectF &rectangle, QRgb color, const QTransform &toPage);
    void fill(const QPainterPath &path, QRgb color, const QTransform &toPage);
    /// The pen is as wide in every direction, even where `toPage` stretches.
    void stroke(const QPainterPath &path, const QPen &pen, QRgb color, const QTransform &toPage);
    /// `picture` is the number of its object.
    void place(int picture, const QRectF &area, int alpha, const QTransform &toPage);
    void write(QPointF baseline, const QString &text, const PdfLine &line, QRgb color, const QTransform &toPage);

    QByteArray finish();
    /// The entries for the pictures and opacities that it uses.
    QByteArray resources() const;

private:
    struct State {
        QRgb fill = qRgb(0, 0, 0);
        QRgb stroke = qRgb(0, 0, 0);
        int alpha = 255;
        std::optional<QPen> pen;
        std::pair<int, double> font{-1, 0};
    };

    void append(std::initializer_list<double> numbers, QByteArrayView word, int decimals = 3);
    void appendPath(const QPainterPath &path, const QTransform &toPage);
    void useAlpha(int alpha);
    void useColor(QRgb color, QRgb &current, QByteArrayView word);
    void usePen(const QPen &pen);
    void startGlyphs(const PdfGlyph &first, QPointF at);
    void endText();

    QByteArray m_bytes = "q\n";
    State m_state;
    /// Set while a text object is open.
    std::optional<QTransform> m_textToPage;
    QPointF m_lineStart;
    QList<int> m_pictures;
    QList<int> m_alphas;
};

} // namespace rackweave
