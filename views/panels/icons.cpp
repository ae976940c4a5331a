#include "views/panels/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace rackweave {
namespace {

/// Takes its color when it paints, so that icons follow a change between light and dark.
class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString path, bool tinted) : m_path(std::move(path)), m_tinted(tinted) {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_path, m_tinted); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor color =
            QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                             mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
        QPixmap &picture = m_pictures[{size.width(), color.rgba()}];
        if (picture.isNull() && !size.isEmpty()) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(m_path).render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            if (m_tinted)
                painter.fillRect(picture.rect(), color);
        }
        return picture;
    }

private:
    QString m_path;
    bool m_tinted;
    QMap<std::pair<int, QRgb>, QPixmap> m_pictures;
};

} // namespace

QIcon themedIcon(const QString &name)
{
    const QString path = ":/icons/" + name.toLower() + ".svg";
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return QIcon(new ThemedIconEngine(path, file.readAll().contains("#000")));
}

} // namespace rackweave
