#include "views/drawing/labels/labelpages.h"

#include "model/catalog/productname.h"
#include "model/core/arithmetic.h"
#include "model/core/files.h"
#include "model/core/text.h"
#include "model/sheets/sheetwriter.h"
#include "model/storage/revisions.h"
#include "views/drawing/labels/zpl.h"
#include "views/drawing/pages/pagestyle.h"
#include "views/drawing/pages/printable.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QPainter>

#include <cmath>
#include <map>

namespace rackweave {
namespace {

constexpr int laserDotsPerInch = 300;

/// Narrow type for narrow labels, so that a whole sheet has one look.
class LabelFonts {
public:
    explicit LabelFonts(QSizeF face)
        : m_isNarrow(face.width() < 150), m_regular(measuredSize, QFont::Normal, m_isNarrow),
          m_bold(measuredSize, QFont::Bold, m_isNarrow)
    {
    }

    TextMeasure measure() const
    {
        return
            [this](const QString &text, bool bold) { return (bold ? m_bold : m_regular).width(text) / measuredSize; };
    }

    /// For a painter whose unit is labelPointStep.
    const PageFont &font(double points, bool bold)
    {
        const int steps = qRound(points / labelPointStep);
        return m_sized.try_emplace({steps, bold}, steps, bold ? QFont::Bold : QFont::Normal, m_isNarrow).first->second;
    }

private:
    static constexpr int measuredSize = 200;
    bool m_isNarrow;
    PageFont m_regular;
    PageFont m_bold;
    std::map<std::pair<int, bool>, PageFont> m_sized;
};

void applyCorrection(QPainter &painter, const PrinterCorrection &correction)
{
    painter.translate(toPoints(correction.offsetX), toPoints(correction.offsetY));
    painter.scale(correction.scaleXPercent / 100, correction.scaleYPercent / 100);
}

/// Paints in units of labelPointStep, since a font's size in pixels is a whole number.
void paintLabelFace(QPainter &painter, QrPainter &codes, const LabelFace &face, QPointF topLeft, LabelFonts &fonts)
{
    QPointF lineTop = topLeft + face.textTopLeft;
    for (const FittedLine &line : face.text.lines) {
        paintPageText(painter, (lineTop + QPointF(line.indent, 0.91) * line.points) / labelPointStep, line.text,
                      fonts.font(line.points, line.bold).font());
        lineTop.ry() += line.points * labelLineSpacing;
    }
    if (face.code.size > 0)
        codes.paint(face.code, (topLeft + face.codeTopLeft) / labelPointStep, face.module / labelPointStep);
}

/// In the margin below or above the labels, if there is room.
void paintSheetCaption(QPainter &painter, const LabelStock &stock, const QString &caption)
{
    constexpr double needed = 16;
    const double bottom = labelCell(stock, stock.columns * stock.rows - 1).bottom();
    const bool below = toPoints(stock.pageHeight) - bottom >= needed;
    if (stock.roll || (!below && toPoints(stock.top) < needed))
        return;
    const PageFont &font = pageStyle().caption;
    const double left = std::max(toPoints(stock.left), 18.0);
    const QString printable = printableText(painter, caption);
    const double shrink = std::min(1.0, (toPoints(stock.pageWidth) - 2 * left) / font.width(printable));
    painter.save();
    painter.translate(left, below ? bottom + 10 : toPoints(stock.top) - 6);
    painter.scale(shrink, shrink);
    painter.setPen(pageStyle().faintInk);
    paintPageText(painter, {}, printable, font.font());
    painter.restore();
}

/// Spells out the letters that no font has, and notes them.
Label printableLabel(Label label, LabelFaults *faults)
{
    for (LabelLine &line : label.lines) {
        for (QString &piece : line) {
            for (const char32_t letter : faults ? lettersWithoutFont(piece) : QList<char32_t>()) {
                if (!faults->lettersWithoutFont.contains(letter))
                    faults->lettersWithoutFont.append(letter);
            }
            piece = printableText(piece);
        }
    }
    return label;
}

/// A bar in the margin above the text.
void paintBundleMark(QPainter &painter, const QRectF &face, const LabelStock &stock)
{
    const double margin = toPoints(stock.inset);
    const QRectF bar(face.left(), face.top() - margin * 0.7, face.width() * 0.4, std::clamp(margin * 0.55, 0.6, 2.0));
    painter.fillRect(QRectF(bar.topLeft() / labelPointStep, bar.size() / labelPointStep), Qt::black);
}

/// For the caption of a sheet with these labels.
QString bundleMarksText(const LabelRun &run, int first, int end)
{
    QStringList numbers;
    for (int label = first; label < end; ++label) {
        if (const int bundle = run.bundleStartingAt(label))
            numbers.append(QString::number(bundle));
    }
    return numbers.isEmpty() ? QString() : " · " + Tr::tr("A bar starts each bundle: %1").arg(listSome(numbers, 12));
}

QString labelsTitle(LabelSubject subject)
{
    return QStringList{Tr::tr("Cable labels"), Tr::tr("Device labels"), Tr::tr("Rack labels")}.at(int(subject));
}

QString sheetCaption(const LabelJob &job, const QString &revision, int sheet, int sheets)
{
    return Tr::tr("%1 · Revision: %2 · %3 · Sheet %4 of %5 · Print at 100%")
        .arg(job.run.plan().name, revision, shownName(job.stock), QString::number(sheet + 1), QString::number(sheets))
        .simplified();
}

QList<char32_t> captionLettersWithoutFont(const LabelJob &job)
{
    return job.stock.roll ? QList<char32_t>()
                          : lettersWithoutFont(sheetCaption(job, revisionTitle(job.run.plan()), 0, 1));
}

void paintTestRulers(QPainter &painter, QSizeF page)
{
    const double millimeter = toPoints(Length::mm(1));
    const QPointF origin(20 * millimeter, 20 * millimeter);
    const auto lengthIn = [&](double side) { return int(side / millimeter - 40) / 50 * 50; };
    const int across = lengthIn(page.width());
    const int down = lengthIn(page.height());
    if (across <= 0 || down <= 0)
        return;
    painter.setPen(QPen(Qt::black, 0.4));
    painter.drawLine(origin, origin + QPointF(across * millimeter, 0));
    painter.drawLine(origin, origin + QPointF(0, down * millimeter));
    for (int mark = 0; mark <= std::max(across, down); ++mark) {
        const double length = mark % 10 == 0 ? 8 : mark % 5 == 0 ? 5 : 3;
        if (mark <= across)
            painter.drawLine(origin + QPointF(mark * millimeter, 0), origin + QPointF(mark * millimeter, -length));
        if (mark <= down)
            painter.drawLine(origin + QPointF(0, mark * millimeter), origin + QPointF(-length, mark * millimeter));
    }
    const QString advice =
        Tr::tr(
            "Print this on plain paper at 100%, and hold it against a sheet of labels.\n"
            "1. The rulers should be %1 mm across and %2 mm down. If one is 1% short, add 1 to that scale.\n"
            "2. They should meet 20 mm from the left and top edges. If they meet at 19 mm, add 1 mm to that offset.\n"
            "3. Print it again to check: it has your corrections.")
            .arg(QString::number(across), QString::number(down));
    const PageFont &font = pageStyle().body;
    const double width = page.width() - 2 * origin.x() - 60;
    const QStringList lines = font.wrap(advice, width - 16);
    const QRectF box(origin + QPointF(30, 40), QSizeF(width, double(lines.size()) * font.lineHeight() + 16));
    painter.setBrush(Qt::white);
    painter.drawRect(box);
    painter.setFont(font.font());
    for (qsizetype line = 0; line < lines.size(); ++line)
        painter.drawText(box.topLeft() + QPointF(8, 8 + font.baseline() + double(line) * font.lineHeight()),
                         lines[line]);
}

} // namespace

QRectF labelCell(const LabelStock &stock, int cell)
{
    return {toPoints(stock.left + stock.pitchX * (cell % stock.columns)),
            toPoints(stock.top + stock.pitchY * (cell / stock.columns)), toPoints(stock.width), toPoints(stock.height)};
}

Pages labelPages(const LabelJob &job, const std::shared_ptr<LabelFaults> &faults)
{
    job.validate();
    const int cells = job.stock.columns * job.stock.rows;
    if (job.startCell < 1 || job.startCell > cells) {
        throw Error(Tr::tr("A sheet of %1 has no cell %2. Start at one from 1 to %3.")
                        .arg(job.stock.name, QString::number(job.startCell), QString::number(cells)));
    }
    if (faults)
        faults->lettersWithoutFont = captionLettersWithoutFont(job);
    const int sheets = std::max(1, divideUp(job.run.count() + job.startCell - 1, cells));
    // Made by the thread that paints.
    const auto fonts = std::make_shared<std::optional<LabelFonts>>();
    const auto paint = [=, layout = job.layout(), revision = revisionTitle(job.run.plan())](QPainter &painter,
                                                                                            int sheet) {
        LabelFonts &sheetFonts =
            *fonts ? **fonts : fonts->emplace(facesOf(job.stock, job.run.subject()).first().size());
        const TextMeasure measure = sheetFonts.measure();
        applyCorrection(painter, job.correction);
        const int first = sheet * cells - (job.startCell - 1);
        paintSheetCaption(painter, job.stock,
                          sheetCaption(job, revision, sheet, sheets) + bundleMarksText(job.run, first, first + cells));
        painter.scale(labelPointStep, labelPointStep);
        painter.setPen(Qt::black);
        QrPainter codes(painter, pointsPerInch / laserDotsPerInch / labelPointStep);
        int cell = std::max(0, -first);
        for (const Label &label : job.run.labels(first, first + cells, layout)) {
            const QList<QRectF> faces = job.facesAt(first + cell);
            const LabelFace face =
                layOutLabel(job, keepsAllLetters(painter) ? label : printableLabel(label, faults.get()),
                            faces.first().size(), laserDotsPerInch, measure);
            const QRectF area = labelCell(job.stock, cell);
            if (job.run.bundleStartingAt(first + cell++) > 0)
                paintBundleMark(painter, faces.first().translated(area.topLeft()), job.stock);
            for (const QRectF &zone : faces)
                paintLabelFace(painter, codes, face, area.topLeft() + zone.topLeft(), sheetFonts);
            if (faces.size() > 1) {
                const QRectF fold(area.center().x() - 0.15, area.top() + faces[0].top(), 0.3, faces[0].height());
                painter.fillRect(QRectF(fold.topLeft() / labelPointStep, fold.size() / labelPointStep), Qt::gray);
            }
            if (faults)
                faults->note(job, label, face);
        }
    };
    const QSizeF size(toPoints(job.stock.pageWidth), toPoints(job.stock.pageHeight));
    return {.title = labelsTitle(job.run.subject()), .size = size, .count = sheets, .paint = paint, .isTrueSize = true};
}

LabelFaults findLabelFaults(const LabelJob &job, const Progress &progress)
{
    constexpr int batch = 256;
    const LabelFonts fonts(facesOf(job.stock, job.run.subject()).first().size());
    const LabelTemplate layout = job.layout();
    LabelFaults faults{.lettersWithoutFont = captionLettersWithoutFont(job)};
    for (int first = 0; first < job.run.count(); first += batch) {
        progress.report(first, job.run.count());
        int index = first;
        for (const Label &label : job.run.labels(first, first + batch, layout)) {
            const QSizeF room = job.facesAt(index++).first().size();
            faults.note(job, label,
                        layOutLabel(job, printableLabel(label, &faults), room, laserDotsPerInch, fonts.measure()));
        }
    }
    return faults;
}

Pages labelTestPage(const LabelJob &job)
{
    validateLabelStock(job.stock);
    const QSizeF size(toPoints(job.stock.pageWidth), toPoints(job.stock.pageHeight));
    const auto paint = [=](QPainter &painter, int) {
        applyCorrection(painter, job.correction);
        paintSheetCaption(painter, job.stock, sheetCaption(job, revisionTitle(job.run.plan()), 0, 1));
        painter.setFont(pageStyle().caption.font());
        for (int cell = 0; cell < job.stock.columns * job.stock.rows; ++cell) {
            const QRectF area = labelCell(job.stock, cell);
            painter.setPen(QPen(pageStyle().faintInk, 0.3));
            painter.drawRect(area);
            painter.drawText(area.topLeft() + QPointF(7, 12), QString::number(cell + 1));
            painter.setPen(QPen(pageStyle().rule, 0.4, Qt::DashLine));
            for (const QRectF &face : facesOf(job.stock, job.run.subject()))
                painter.drawRect(face.translated(area.topLeft()));
        }
        paintTestRulers(painter, size);
    };
    return {.title = Tr::tr("Test page"), .size = size, .count = 1, .paint = paint, .isTrueSize = true};
}

void writeLabelTestPage(const LabelJob &job, const QString &path, const QString &format, int zplDotsPerInch)
{
    if (format == "zpl")
        writeFile(path, zplTestLabel(job, zplDotsPerInch));
    else if (format == "pdf" || format == "svg")
        writePages(labelTestPage(job), path, format);
    else
        throw Error(Tr::tr("A test page is for a printer. End the file's name in .pdf, .svg or .zpl."));
}

void paintLabelStock(QPainter &painter, const LabelJob &job)
{
    const LabelStock &stock = job.stock;
    painter.setPen(QPen(pageStyle().rule, 0));
    for (int cell = 0; cell < stock.columns * stock.rows; ++cell) {
        const QRectF area = labelCell(stock, cell);
        if (cell < job.startCell - 1)
            painter.fillRect(area, pageStyle().rule);
        else if (stock.printHeight != Length{})
            painter.fillRect(area.adjusted(0, toPoints(stock.printHeight), 0, 0), pageStyle().bandFill);
        painter.drawRoundedRect(area, 3, 3);
    }
}

QStringList writeLabels(const LabelJob &job, const QString &path, const QString &format, int zplDotsPerInch,
                        const Progress &progress)
{
    const auto faults = std::make_shared<LabelFaults>();
    if (format == "csv" || format == "xlsx")
        writeSheet(labelSheet(job.run, job.layout()), path);
    else if (format == "zpl")
        writeFile(path, [&](QIODevice &file) { *faults = writeZpl(job, zplDotsPerInch, file, progress); });
    else
        writePages(labelPages(job, faults), path, format, progress);
    return faults->remarks(job);
}

} // namespace rackweave
