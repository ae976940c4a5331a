#include "model/sheets/cellformat.h"

#include <QDate>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace rackweave {
namespace {

/// Fifteen digits, as spreadsheets show them: 0.30000000000000004 is 0.3.
QString plainNumber(double number)
{
    return QString::number(number, 'g', 15);
}

} // namespace

CellFormat::CellFormat(int id, const QString &code)
{
    static const QMap<int, QString> builtIn{{2, "0.00"}, {9, "0%"}, {10, "0.00%"}, {12, "# ?/?"}, {13, "# ?\?/??"}};
    static const QRegularExpression dateLetters("[dmyh]");
    static const QRegularExpression digits("[0#?@G]");
    static const QRegularExpression grouped(R"(^[0#]+,[0#]{3}(?:\.[0#?]*)?$)");
    static const QRegularExpression lengthUnit(R"(^\s*(?:[mck]?m|ft|feet|in|inch|inches|['"])\s*$)");
    const bool isBuiltInDate = code.isEmpty()
        && ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58));
    m_pieces = firstSection(code.isEmpty() ? builtIn.value(id) : code);
    QString literals;
    for (const Piece &piece : std::as_const(m_pieces))
        (piece.isLiteral ? literals : m_signs) += piece.text;
    // Beside a thousands separator, text is mostly a currency and is left out. A unit of length must stay.
    if (m_signs.contains(grouped) && literals.contains(lengthUnit)) {
        m_signs.remove(',');
        m_pieces.removeIf([](const Piece &piece) { return piece.text == ","; });
    }
    m_isDate = isBuiltInDate || (m_signs.contains(dateLetters) && !m_signs.contains(digits));
}

QList<CellFormat::Piece> CellFormat::firstSection(const QString &code)
{
    static const QRegularExpression piece(
        R"re("([^"]*)"|\\(.)|[_*].|\[[^\]]*\]|(general)|([0#?@.,%/;dmyhs]|e[+-])|(.))re",
        QRegularExpression::CaseInsensitiveOption);
    QList<Piece> pieces;
    for (const QRegularExpressionMatch &match : piece.globalMatch(code)) {
        if (match.captured(4) == ";")
            break;
        if (match.hasCaptured(3) || match.hasCaptured(4))
            pieces.append({match.hasCaptured(3) ? "G" : match.captured(4).toLower(), false});
        else if (match.lastCapturedIndex() > 0)
            pieces.append({match.captured(match.lastCapturedIndex()), true});
    }
    return pieces;
}

QString CellFormat::shownNumber(double number, bool from1904) const
{
    static const QRegularExpression plainDigits(R"(^(?:G|[0#?]+(?:\.[0#?]*)?%?)$)");
    if (!(number >= 0 && number < 1e15))
        return plainNumber(number);
    if (m_isDate)
        return number < 1e6 ? shownDate(number, from1904) : plainNumber(number);
    if (m_signs.contains('/'))
        return shownFraction(number);
    return m_signs.contains(plainDigits) ? shownDigits(number) : plainNumber(number);
}

QString CellFormat::shownText(const QString &text) const
{
    if (m_signs != "@" || text.isEmpty())
        return text;
    QString shown;
    for (const Piece &piece : m_pieces)
        shown += piece.isLiteral ? piece.text : text;
    return shown;
}

QString CellFormat::shownDate(double number, bool from1904) const
{
    static const QRegularExpression smallNumbers(R"(^(?:mm?|dd?|yy)(?:[/.-](?:mm?|dd?|yy)){1,2}$)");
    const QDate date = (from1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)).addDays(qint64(number));
    QString pattern;
    for (const Piece &piece : m_pieces)
        pattern += piece.text;
    return pattern.contains(smallNumbers) ? date.toString(pattern.replace('m', 'M')) : date.toString(Qt::ISODate);
}

/// A mixed number such as 1 1/2 is a quantity, and stays 1.5.
QString CellFormat::shownFraction(double number) const
{
    const QString below = m_signs.section('/', 1);
    QString fixed;
    for (auto piece = m_pieces.crbegin(); piece != m_pieces.crend() && piece->text != "/"; ++piece)
        fixed.prepend(piece->text);
    const bool hasWholePart = std::ranges::any_of(m_pieces, [](const Piece &piece) { return piece.text == " "; });
    const int given = fixed.trimmed().toInt();
    const int most = given > 0 ? given : int(std::pow(10, std::min<qsizetype>(below.size(), 3))) - 1;
    for (int denominator = std::max(given, 1); denominator <= most && number > 0 && (number < 1 || !hasWholePart);
         ++denominator) {
        if (const double above = number * denominator; std::abs(above - std::round(above)) < 1e-9)
            return plainNumber(std::round(above)) + '/' + QString::number(denominator);
        if (given > 0)
            break;
    }
    return plainNumber(number);
}

QString CellFormat::shownDigits(double number) const
{
    static const QRegularExpression money(R"(\p{Sc}|\d\s*(?:[A-Z]{3}|kr\.?|zł)\s*$)");
    const QString plain = plainNumber(m_signs.endsWith('%') ? number * 100 : number);
    if (plain.contains('e'))
        return plain;
    QString whole = plain.section('.', 0, 0);
    // Zeros after a whole number tell nothing, but 1.10 is another port than 1.1.
    const QString decimals = plain.contains('.')
        ? '.' + plain.section('.', 1).leftJustified(m_signs.section('.', 1).count('0'), '0')
        : QString();
    const auto isDigit = [](const Piece &piece) {
        return !piece.isLiteral && QStringView(u"0#?G").contains(piece.text);
    };
    const auto point =
        std::ranges::find_if(m_pieces, [](const Piece &piece) { return !piece.isLiteral && piece.text == "."; });
    const auto first = std::ranges::find_if(m_pieces, isDigit);
    QString shown;
    bool hasDecimals = false;
    // From the right, since text may stand between the digits, as in 0"/"00.
    for (auto piece = m_pieces.end(); piece != m_pieces.begin();) {
        if (!isDigit(*--piece)) {
            shown.prepend(piece == point ? QString() : piece->text);
        } else if (piece < point) {
            const QString digits = piece == first ? whole : whole.right(1);
            whole.chop(digits.size());
            shown.prepend((digits.isEmpty() && piece->text == "0" ? "0" : digits)
                          + (std::exchange(hasDecimals, true) ? QString() : decimals));
        }
    }
    return shown.contains(money) ? plain : shown;
}

} // namespace rackweave
