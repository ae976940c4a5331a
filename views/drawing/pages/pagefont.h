#pragma once

#include <QFont>
#include <QStringList>

#include <array>

namespace rackweave {

/// A font that measures the same on every device, and quickly enough for a hall's paperwork.
class PageFont {
public:
    /// The size is in the painter's units.
    explicit PageFont(int size, QFont::Weight weight = QFont::Normal, bool narrow = false);

    const QFont &font() const { return m_font; }
    double width(const QString &text) const;
    double lineHeight() const { return m_font.pixelSize() * 1.25; }
    /// From the top of a line.
    double baseline() const { return m_font.pixelSize() * 0.96; }
    /// Breaks at spaces, and inside a word only if it is wider than a line. Nothing is dropped.
    QStringList wrap(const QString &written, double lineWidth) const;
    /// wrap() would leave it as it is, on one line.
    bool fits(const QString &text, double lineWidth) const;

private:
    QFont m_font;
    std::array<double, 256> m_latinWidths{};
};

} // namespace rackweave
