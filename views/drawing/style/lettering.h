#pragma once

#include <QFont>
#include <QHash>
#include <QStaticText>

#include <array>

class QPainter;

namespace rackweave::canvas {

/// Measures and paints single lines. It remembers their shapes, since shaping costs more than all the
/// rest of a frame.
class Lettering {
public:
    static constexpr int largestPixels = 28;

    explicit Lettering(const QFont &font = {});

    /// At a size of one pixel.
    double widthOf(const QString &text, bool bold);
    /// For a screen: at a whole size, from remembered shapes.
    void paintQuickly(QPainter &painter, QPointF leftMiddle, const QString &text, int pixels, bool bold);
    /// For paper: at any size, as text that can be searched.
    void paintExactly(QPainter &painter, QPointF leftMiddle, const QString &text, double pixels, bool bold);

private:
    struct Size {
        QFont font;
        QHash<QString, QStaticText> shapes;
    };
    struct Weight {
        QFont reference;
        QHash<QString, double> widths;
        std::array<Size, largestPixels + 1> sizes;
    };
    std::array<Weight, 2> m_weights;
};

} // namespace rackweave::canvas
