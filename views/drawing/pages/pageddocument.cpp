#include "views/drawing/pages/pageddocument.h"

#include "model/reports/labels/labelsettings.h"
#include "views/drawing/pages/pagestyle.h"
#include "views/drawing/pages/pagetable.h"
#include "views/drawing/pages/printable.h"
#include "views/drawing/pages/titleblock.h"
#include "views/drawing/pdf/pdfwriter.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace rackweave {
namespace {

constexpr double pageMargin = 34;
constexpr double blockGap = 7;
/// A heading needs this much below it, so that it never ends a page.
constexpr double roomUnderHeading = 70;
constexpr double brochureMargin = 44;
constexpr double brochureFooter = 14;
constexpr double letterWidth = 612;

QPageSize::PageSizeId pageSizeOf(Paper paper)
{
    const std::array sizes{usesLetterPaper() ? QPageSize::Letter : QPageSize::A4,
                           QPageSize::A4,
                           QPageSize::A3,
                           QPageSize::A2,
                           QPageSize::A1,
                           QPageSize::Letter,
                           QPageSize::AnsiB,
                           QPageSize::AnsiC,
                           QPageSize::AnsiD};
    return sizes.at(size_t(paper));
}

} // namespace

struct PagedDocument::Content {
    struct Block {
        QRectF area;
        Paint paint;
    };
    struct Page {
        QString section;
        QList<Block> blocks;
        bool isCover = false;
    };

    TitleBlock titleBlock;
    PageLook look = PageLook::Working;
    double magnification = 1;
    QSizeF size;
    QRectF body;
    QList<Page> pages;
    QList<char32_t> lettersWithoutFont;
};

PagedDocument::PagedDocument(const Plan &plan, const QString &title, QPageLayout::Orientation orientation, Paper paper,
                             PageLook look)
    : m_content(std::make_shared<Content>())
{
    const QSizeF upright = QPageSize(pageSizeOf(paper)).sizePoints();
    const double growth = std::max(1.0, upright.width() / letterWidth);
    const double side = look == PageLook::Brochure ? brochureMargin : pageMargin;
    m_content->titleBlock = titleBlockOf(plan, title);
    m_content->look = look;
    m_content->magnification = look == PageLook::Brochure ? growth : std::sqrt(growth);
    m_content->size = (orientation == QPageLayout::Portrait ? upright : upright.transposed()) / magnification();
    const double footer = look == PageLook::Brochure ? brochureFooter : m_content->titleBlock.height();
    m_content->body = QRectF({}, m_content->size).adjusted(side, pageMargin, -side, -pageMargin - footer - blockGap);
    startPage();
    const TitleBlock &block = m_content->titleBlock;
    noteLetters(block.plan + block.revision + block.job.customer + block.job.project + block.job.author
                + block.job.approver);
}

void PagedDocument::noteLetters(const QString &text)
{
    for (const char32_t letter : lettersWithoutFont(text)) {
        if (!m_content->lettersWithoutFont.contains(letter))
            m_content->lettersWithoutFont.append(letter);
    }
}

double PagedDocument::magnification() const
{
    return m_content->magnification;
}

void PagedDocument::addCover(const Paint &paint)
{
    startPage();
    m_content->pages.last().isCover = true;
    m_content->pages.last().blocks.append({QRectF({}, m_content->size), paint});
    startPage();
}

void PagedDocument::startPage()
{
    if (m_content->pages.isEmpty() || !m_content->pages.last().blocks.isEmpty())
        m_content->pages.append(Content::Page{});
    m_content->pages.last().section = m_section;
    m_y = m_content->body.top();
}

void PagedDocument::needRoom(double height)
{
    if (height > freeArea().height())
        startPage();
}

void PagedDocument::place(double height, const Paint &paint)
{
    m_content->pages.last().blocks.append({QRectF(freeArea().topLeft(), QSizeF(freeArea().width(), height)), paint});
    m_y += height;
}

QRectF PagedDocument::freeArea() const
{
    QRectF area = m_content->body;
    area.setTop(m_y);
    return area;
}

void PagedDocument::addLines(const QString &text, PageFont PageStyle::*font, double indent)
{
    noteLetters(text);
    const PageFont &measured = pageStyle().*font;
    for (const QString &line : measured.wrap(text, freeArea().width() - indent)) {
        needRoom(measured.lineHeight());
        place(measured.lineHeight(), [=](QPainter &painter, const QRectF &area) {
            painter.setPen(pageStyle().ink);
            const PageFont &own = pageStyle().*font;
            paintPageText(painter, area.topLeft() + QPointF(indent, own.baseline()), line, own.font());
        });
    }
}

void PagedDocument::addSection(const QString &heading)
{
    m_section = heading;
    noteLetters(heading);
    startPage();
    if (m_content->look == PageLook::Working) {
        addLines(heading, &PageStyle::section, 0);
    } else {
        place(38, [heading](QPainter &painter, const QRectF &area) {
            painter.fillRect(QRectF(area.topLeft(), QSizeF(28, 2.5)), pageStyle().accent);
            paintLine(painter, area.topLeft() + QPointF(0, 28), heading, {21, pageStyle().deep, true}, area.width());
        });
    }
    m_y += blockGap;
}

void PagedDocument::addHeading(const QString &text)
{
    const double above = m_content->look == PageLook::Brochure ? 2 * blockGap : blockGap / 2;
    m_y += m_content->pages.last().blocks.isEmpty() ? 0 : above;
    needRoom(roomUnderHeading);
    addLines(text, &PageStyle::heading, 0);
    m_y += blockGap / 2;
}

void PagedDocument::addParagraph(const QString &text)
{
    addLines(text, &PageStyle::body, 0);
    m_y += blockGap;
}

void PagedDocument::addChecklist(const QStringList &steps)
{
    for (const QString &step : steps) {
        needRoom(pageStyle().body.lineHeight());
        place(0, [](QPainter &painter, const QRectF &area) {
            paintTickBoxes(painter, {area.topLeft() + QPointF(4, 1.8)});
        });
        addLines(step, &PageStyle::body, 18);
        m_y += 3;
    }
    m_y += blockGap;
}

void PagedDocument::noteLettersOf(const Sheet &sheet, const TableStyle &style)
{
    for (const QString &text : sheet.columns + style.bands.values())
        noteLetters(text);
    for (const QList<Cell> &row : sheet.rows) {
        for (const Cell &cell : row) {
            if (const auto *text = std::get_if<QString>(&cell))
                noteLetters(*text);
        }
    }
}

void PagedDocument::addTable(const Sheet &sheet, const TableStyle &style)
{
    noteLettersOf(sheet, style);
    TableStyle own = style;
    own.look = m_content->look;
    const auto table = std::make_shared<const PageTable>(sheet, own, freeArea().width());
    qsizetype first = 0;
    do {
        double height = table->leadHeight(first);
        qsizetype end = first;
        if (end < table->rowCount())
            height += table->rowHeight(end++);
        needRoom(height);
        for (; end < table->rowCount(); ++end) {
            const double taller = height + table->rowHeight(end);
            if (taller > freeArea().height())
                break;
            height = taller;
        }
        place(height,
              [=](QPainter &painter, const QRectF &area) { table->paint(painter, area.topLeft(), first, end); });
        first = end;
    } while (first < table->rowCount());
    m_y += blockGap;
}

void PagedDocument::addTablesToFit(const QList<std::pair<Sheet, TableStyle>> &tables, double reserved)
{
    // The last leaves type of 6 points.
    for (const double scale : {1.0, 0.95, 0.9, 0.85, 0.8, 0.75}) {
        QList<std::pair<std::shared_ptr<const PageTable>, double>> laidOut;
        double sum = 0;
        for (const auto &[sheet, style] : tables) {
            TableStyle own = style;
            own.dense = scale < 1;
            const auto table = std::make_shared<const PageTable>(sheet, own, freeArea().width() / scale);
            double height = table->leadHeight(0);
            for (qsizetype row = 0; row < table->rowCount(); ++row)
                height += table->rowHeight(row);
            laidOut.append({table, height * scale});
            sum += height * scale + blockGap;
        }
        if (sum > freeArea().height() - reserved)
            continue;
        for (const auto &[sheet, style] : tables)
            noteLettersOf(sheet, style);
        for (const auto &entry : std::as_const(laidOut)) {
            const auto paint = [scale, table = entry.first](QPainter &painter, const QRectF &area) {
                painter.scale(scale, scale);
                table->paint(painter, area.topLeft() / scale, 0, table->rowCount());
            };
            addDrawing(paint, entry.second);
        }
        return;
    }
    for (const auto &[sheet, style] : tables)
        addTable(sheet, style);
}

void PagedDocument::addDrawing(const Paint &paint, double height)
{
    needRoom(height > 0 ? height : m_content->body.height() / 3);
    place(height > 0 ? height : freeArea().height(), paint);
    m_y += blockGap;
}

Pages PagedDocument::pages() const
{
    const auto paintPage = [content = *m_content](QPainter &painter, int number) {
        const Content::Page &page = content.pages[number];
        painter.scale(content.magnification, content.magnification);
        for (const Content::Block &block : page.blocks) {
            painter.save();
            block.paint(painter, block.area);
            painter.restore();
        }
        if (page.isCover)
            return;
        TitleBlock block = content.titleBlock;
        if (!page.section.isEmpty() && page.section != block.title)
            block.title = Tr::tr("%1: %2").arg(block.title, page.section);
        const QRectF area(content.body.left(), content.body.bottom() + blockGap, content.body.width(), block.height());
        const auto paintFooter = content.look == PageLook::Brochure ? paintBrochureFooter : paintTitleBlock;
        paintFooter(painter, area, block, number, int(content.pages.size()));
    };
    return {m_content->titleBlock.title, m_content->size * magnification(), int(m_content->pages.size()), paintPage,
            missingFontRemarks(m_content->lettersWithoutFont)};
}

QStringList PagedDocument::write(const QString &path, const QString &format, const Progress &progress) const
{
    const Pages all = pages();
    writePages(all, path, format, progress);
    return all.remarks;
}

} // namespace rackweave
