#include "model/core/files.h"
#include "model/core/tasks.h"
#include "tests/paperwork/papers.h"
#include "views/drawing/pages/pages.h"
#include "views/drawing/pages/svgwriter.h"

#include <QImage>
#include <QPainter>
#include <QSvgRenderer>
#include <QThread>
#include <QXmlStreamReader>

namespace rackweave::testing {

/// Output that is made in pieces.
class PicturesTest : public QObject {
    Q_OBJECT

    static QColor colorOfPage(int page) { return QColor::fromHsv(50 * page, 255, 255); }

private slots:
    void aPngHasEachPageWholeAcrossItsStrips()
    {
        const auto paint = [](QPainter &painter, int page) {
            painter.fillRect(QRectF(0, 0, 504, 504), colorOfPage(page));
        };
        writePages({"Wall", {504, 504}, 7, paint, {}, 3}, "wall.png", "png");
        const QImage wall("wall.png");
        QCOMPARE(wall.size(), QSize(4'200, 4'200));
        for (int y = 0; y < wall.height(); ++y) {
            for (const int x : {0, 1'400, 4'199}) {
                const int page = y / 1'400 * 3 + x / 1'400;
                QCOMPARE(wall.pixel(x, y), (page < 7 ? colorOfPage(page) : QColor(Qt::white)).rgb());
            }
        }
    }

    void eachPageOfAnSvgKeepsItsOwnGradientAndText()
    {
        const QString name = "</svg> id=\"a\" \"url(#b)\"";
        const auto paint = [&](QPainter &painter, int page) {
            QLinearGradient gradient(0, 0, 100, 0);
            gradient.setStops({{0, colorOfPage(page)}, {1, colorOfPage(page)}});
            painter.fillRect(QRectF(0, 0, 100, 100), gradient);
            painter.drawText(QPointF(0, 50), name);
        };
        writePages({"<defs>", {100, 100}, 3, paint}, "wall.svg", "svg");
        QXmlStreamReader xml(readFile("wall.svg"));
        QString gradient;
        QMap<QString, QString> colors;
        QStringList used;
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString fill = xml.attributes().value("fill").toString();
            if (xml.name() == u"linearGradient")
                gradient = "url(#" + xml.attributes().value("id").toString() + ')';
            else if (xml.name() == u"stop")
                colors.insert(gradient, xml.attributes().value("stop-color").toString());
            else if (xml.name() == u"text")
                texts.append(xml.readElementText());
            else if (fill.startsWith("url"))
                used.append(fill);
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(texts, QStringList(3, name));
        used.removeDuplicates();
        QCOMPARE(used.size(), 3);
        for (int page = 0; page < used.size(); ++page)
            QCOMPARE(colors.value(used[page]), colorOfPage(page).name());
    }

    void anSvgHoldsADrawingOnceAndShowsItAtEachPlace()
    {
        const auto square = [](int color) {
            return SvgWriter::drawing([=](QPainter &painter) { painter.fillRect(0, 0, 10, 10, colorOfPage(color)); });
        };
        const auto paint = [&](QPainter &painter, int page) {
            for (const int color : {0, page + 1}) {
                painter.translate(20, 20);
                SvgWriter::of(painter)->place(painter, square(color));
            }
        };
        writePages({"Wall", {100, 100}, 2, paint}, "wall.svg", "svg");
        const QByteArray svg = readFile("wall.svg");
        QCOMPARE(svg.count("<g id="), 3);
        QImage wall(100, 200, QImage::Format_RGB32);
        QPainter painter(&wall);
        QSvgRenderer(svg).render(&painter);
        const QList<QRgb> seen{wall.pixel(25, 25), wall.pixel(45, 45), wall.pixel(25, 125), wall.pixel(45, 145),
                               wall.pixel(5, 5)};
        QCOMPARE(seen,
                 (QList{colorOfPage(0).rgb(), colorOfPage(1).rgb(), colorOfPage(0).rgb(), colorOfPage(2).rgb(),
                        qRgb(255, 255, 255)}));
    }

    void anSvgKeepsEachPagesClip()
    {
        const auto paint = [](QPainter &painter, int page) {
            SvgWriter::paintClipped(painter, {10, 20, 30.0 + page, 40},
                                    [](QPainter &inside) { inside.drawText(15, 30, "A01"); });
        };
        writePages({"Wall", {100, 100}, 2, paint}, "wall.svg", "svg");
        QXmlStreamReader xml(readFile("wall.svg"));
        QMap<QString, QString> widths;
        QStringList clipped;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QXmlStreamAttributes own = xml.attributes();
            if (xml.name() == u"clipPath" && xml.readNextStartElement())
                widths["url(#" + own.value("id").toString() + ')'] = xml.attributes().value("width").toString();
            else if (own.hasAttribute("clip-path"))
                clipped.append(widths.value(own.value("clip-path").toString()) + ' '
                               + xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed());
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(clipped, (QStringList{"30 A01", "31 A01"}));
    }

    void tasksReportTheirProgressByEffort()
    {
        const Progress progress;
        const auto awaitProgress = [&](const Progress &own) {
            own.update(1, 2);
            while (progress.fraction() < 0.4)
                QThread::msleep(1);
            QVERIFY(progress.fraction() <= 0.6);
        };
        runTasks({{20, [](const Progress &) {}}, {80, awaitProgress}}, progress);
        QCOMPARE(progress.fraction(), 1);
    }

    void aFailureOrCancelingStopsTheOtherTasks()
    {
        const auto endless = [](const Progress &own) {
            for (;; QThread::msleep(1))
                own.report(0, 1);
        };
        const auto fail = [](const Progress &) { throw Error("The disk is full."); };
        QCOMPARE(errorOf([&] { runTasks({{1, endless}, {2, fail}, {1, endless}}, {}); }), "The disk is full.");
        const Progress progress;
        const auto cancel = [&](const Progress &) { progress.cancel(); };
        QCOMPARE(errorOf([&] { runTasks({{1, endless}, {2, cancel}}, progress); }), "Canceled.");
    }
};

RACKWEAVE_TEST(PicturesTest)

} // namespace rackweave::testing

#include "picturestest.moc"
