#include "model/core/files.h"
#include "tests/paperwork/papers.h"
#include "views/drawing/pages/pagefont.h"
#include "views/drawing/pages/pages.h"
#include "views/drawing/pdf/pdffile.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>

namespace rackweave::testing {

/// Poppler and qpdf read what is written, and Qt's own painting is the reference.
class PdfTest : public QObject {
    Q_OBJECT

    using Paint = std::function<void(QPainter &)>;
    static constexpr int side = 200;
    static constexpr int pixelsToAPoint = 4;

    static void write(const Paint &paint)
    {
        writePages({"Page", {side, side}, 1, [&](QPainter &painter, int) { paint(painter); }}, "page.pdf", "pdf");
    }

    /// Squares of 2 by 2 points in which the PDF has another color than Qt paints.
    static int differingSpots(const Paint &paint, const Paint &reference)
    {
        write(paint);
        runProgram("pdftoppm", {"-r", QString::number(72 * pixelsToAPoint), "-singlefile", "page.pdf", "page"});
        QImage painted(side * pixelsToAPoint, side * pixelsToAPoint, QImage::Format_RGB32);
        painted.fill(Qt::white);
        QPainter painter(&painted);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(pixelsToAPoint, pixelsToAPoint);
        reference(painter);
        const auto coarse = [](const QImage &image) {
            return image.scaled(side / 2, side / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage read = coarse(QImage("page.ppm"));
        const QImage wanted = coarse(painted);
        int spots = 0;
        for (int y = 0; y < wanted.height(); ++y) {
            for (int x = 0; x < wanted.width(); ++x) {
                const QRgb a = read.pixel(x, y);
                const QRgb b = wanted.pixel(x, y);
                spots += int(std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))})
                             > 70);
            }
        }
        return spots;
    }

    static void paintAtRandom(QPainter &painter, QRandomGenerator &dice)
    {
        const auto point = [&] { return QPointF(dice.bounded(120), dice.bounded(120)); };
        const auto color = [&] {
            return QColor::fromRgba(dice.generate() | (dice.bounded(2) == 0 ? 0xff000000 : 0x40000000));
        };
        const QRectF area(point(), QSizeF(20 + dice.bounded(50), 20 + dice.bounded(50)));
        painter.setBrush(color());
        painter.setPen(QPen(color(), 4, dice.bounded(2) == 0 ? Qt::SolidLine : Qt::NoPen, Qt::RoundCap, Qt::RoundJoin));
        QImage picture(64, 64, QImage::Format_ARGB32);
        picture.fill(color());
        QPainter(&picture).fillRect(0, 0, 32, 16, color());
        const QList<std::function<void()>> steps{[&] { painter.drawRect(area); },
                                                 [&] { painter.drawRoundedRect(area, 8, 8); },
                                                 [&] { painter.drawEllipse(area); },
                                                 [&] {
                                                     painter.drawPolygon(QPolygonF{point(), point(), point(), point()});
                                                 },
                                                 [&] { painter.drawLine(point(), point()); },
                                                 [&] { painter.drawImage(area, picture); },
                                                 [&] {
                                                     painter.save();
                                                     painter.setClipRect(area);
                                                     painter.setOpacity(0.7);
                                                     painter.translate(30, 0);
                                                     painter.rotate(dice.bounded(60));
                                                     painter.scale(1.5, 1.5);
                                                     painter.drawRect(QRectF(0, 0, 60, 60));
                                                     painter.restore();
                                                 }};
        steps.at(dice.bounded(steps.size()))();
    }

private slots:
    void numbersHaveNoExponentAndNoNeedlessDigits()
    {
        QCOMPARE(pdfNumbers({0, -0.0004, 0.05, -1.5, 100, 9.9996, 1e-9, 1e30, NAN}),
                 "0 0 0.05 -1.5 100 10 0 2000000000 0 ");
    }

    void shapesLookAsQtPaintsThem()
    {
        for (int seed = 1; seed <= 12; ++seed) {
            const auto paint = [seed](QPainter &painter) {
                QRandomGenerator dice(seed);
                for (int step = 0; step < 10; ++step)
                    paintAtRandom(painter, dice);
            };
            const int spots = differingSpots(paint, paint);
            QVERIFY2(spots == 0, qPrintable(QString("Seed %1: %2 spots").arg(seed).arg(spots)));
        }
    }

    void gradientsDashesAndLettersLookAsQtPaintsThem()
    {
        const auto painting = [](const QString &name) {
            return [name](QPainter &painter) {
                QLinearGradient fade(0, 0, side, 0);
                fade.setStops({{0, Qt::red}, {1, Qt::blue}});
                painter.fillRect(QRectF(0, 0, side, 20), fade);
                painter.setPen(QPen(Qt::black, 4, Qt::DashLine, Qt::FlatCap));
                painter.drawLine(10, 30, 190, 30);
                paintPageText(painter, {10, 70}, name, PageFont(30).font());
                paintPageText(painter, {10, 110}, "Éß\u03a9\u0416 8", PageFont(30, QFont::Bold).font());
                painter.rotate(-90);
                paintPageText(painter, {-190, 190}, "A01", PageFont(24).font());
            };
        };
        QCOMPARE(differingSpots(painting("leaf(68)"), painting("leaf(68)")), 0);
        QVERIFY(differingSpots(painting("leaf(68)"), painting("leaf(63)")) > 0);
    }

    void everyLetterCanBeSearchedFor()
    {
        // More than one font of a PDF holds, so that they get every code, those of the format's own signs too.
        QStringList words;
        for (const auto &[first, last] : {std::pair(u'!', u'~'), {0xc0, 0x131}, {0x410, 0x44f}}) {
            for (char16_t code = first; code <= last; ++code)
                words.append(QString("a") + QChar(code) + 'z');
        }
        QVERIFY(words.size() > 255);
        const PageFont font(5);
        write([&](QPainter &painter) {
            for (int index = 0; index < words.size(); ++index) {
                const QPoint cell(index % 10, index / 10);
                paintPageText(painter, QPoint(2 + 19 * cell.x(), 8 + 7 * cell.y()), words[index], font.font());
            }
        });
        QCOMPARE(pdfPages("page.pdf").first().split(' '), words);
    }

    void aSoftHyphenOrLineSeparatorSpoilsNoName()
    {
        write([](QPainter &painter) {
            paintPageText(painter, {10, 50}, "ib-leaf01\u2028ib-leaf02", PageFont(8).font());
            paintPageText(painter, {10, 90}, "net\u00adwork", PageFont(8).font());
        });
        VERIFY_CONTAINS(pdfPages("page.pdf").first(), "ib-leaf01 ib-leaf02");
    }

    void aPortStaysToTheRightOfAHebrewName()
    {
        write([](QPainter &painter) {
            paintPageText(painter, {10, 50}, "A01 \u05de\u05ea\u05d2-1 37", PageFont(8).font());
        });
        const QList<PdfWord> words = pdfWords("page.pdf");
        const auto left = [](const PdfWord &word) { return word.box.left(); };
        QCOMPARE(std::ranges::min(words, {}, left).text, "A01");
        QCOMPARE(std::ranges::max(words, {}, left).text, "37");
    }

    void arabicLettersAreJoined()
    {
        const QString name = "\u0645\u062e\u0632\u0646";
        const auto shaped = [&](QPainter &painter) {
            QFont font = PageFont(40).font();
            font.setStyleStrategy(QFont::PreferDefault);
            painter.setFont(font);
            painter.drawText(QPointF(10, 80), name);
        };
        QCOMPARE(differingSpots(
                     [&](QPainter &painter) {
                         paintPageText(painter, {10, 80}, name, PageFont(40).font());
                     },
                     shaped),
                 0);
    }

    void textEndsWhereItWasMeasuredToEnd()
    {
        const PageFont font(5);
        const QString name = QString("gpu01-").repeated(10) + 'x';
        write([&](QPainter &painter) { paintPageText(painter, {10, 50}, name, font.font()); });
        const QRectF box = pdfWords("page.pdf").first().box;
        QCOMPARE(box.left(), 10);
        QVERIFY(qAbs(box.width() - font.width(name)) < 0.15);
    }

    void theFileIsSoundAndTheSameEachTime()
    {
        const auto paint = [](QPainter &painter, int page) {
            paintPageText(painter, {10, 50}, QString(page * 600, 'x'), PageFont(5).font());
        };
        const Pages pages{.title = ") /A (é", .size = {side, side}, .count = 3, .paint = paint};
        writePages(pages, "one.pdf", "pdf");
        writePages(pages, "two.pdf", "pdf");
        QCOMPARE(readFile("one.pdf"), readFile("two.pdf"));
        const ProcessResult checked = runProgram("qpdf", {"--check", "one.pdf"});
        QVERIFY2(checked.status == 0, qPrintable(checked.out + checked.err));
        const QString facts = runProgram("pdfinfo", {"one.pdf"}).out.simplified();
        VERIFY_CONTAINS(facts, "Title: " + pages.title);
        VERIFY_CONTAINS(facts, "Pages: 3");
    }

    void onlyLabelsAskToBePrintedAtTrueSize()
    {
        exportPaper("labels", splitterPlan(), "labels.pdf");
        exportPaper("floor", splitterPlan(), "floor.pdf");
        QVERIFY(readFile("labels.pdf").contains("/PrintScaling/None"));
        QVERIFY(!readFile("floor.pdf").contains("/PrintScaling"));
    }
};

RACKWEAVE_TEST(PdfTest)

} // namespace rackweave::testing

#include "pdftest.moc"
