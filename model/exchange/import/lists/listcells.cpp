#include "model/exchange/import/lists/listcells.h"

#include "model/core/limits.h"
#include "model/exchange/discovery/linkrate.h"
#include "model/exchange/import/lists/listunits.h"
#include "model/plan/ownfields.h"

#include <QRegularExpression>

namespace rackweave {
namespace {

/// "#REF!", "#DIV/0!", "#NAME?" and their like in other languages, or the "####" of a column that was too narrow.
bool isFormulaError(const QString &cell)
{
    static const QRegularExpression error(R"(^#(?:[\p{Lu}/0¡¿]+[!?]|#{2,})$)");
    return !cell.isEmpty() && cell.front() == '#' && cell.contains(error);
}

/// Row "A" and rack "1" are "A1", but row "1" and rack "12" must differ from row "11" and rack "2".
QString joinedCells(const QString &field, const QString &first, const QString &second)
{
    if (field.endsWith("port"))
        return first + '/' + second;
    const bool runTogether = first.size() > 2 || first.back().isDigit() == second.front().isDigit();
    return field.endsWith("rack") && runTogether ? first + '-' + second : first + second;
}

} // namespace

ListCells::ListCells(const TextTable &table, const ListMapping &mapping)
    : m_table(table), m_blank(mapping.profile.blank), m_sources(Field::count)
{
    const QStringList titles = columnTitles(table, mapping.headerRow);
    const TextRow units = unitsRow(table, mapping.headerRow);
    QStringList fields = listFields(*mapping.kind) + mapping.columns.keys();
    fields.removeDuplicates();
    for (const QString &field : std::as_const(fields)) {
        Source source{field, mapping.columns.value(field), mapping.profile.fixed.value(field)};
        if (!source.columns.isEmpty())
            source.title = (titles.value(source.columns.last()) + ' ' + units.cell(source.columns.last())).toLower();
        source.lengthUnit = lengthUnitIn(source.title);
        source.holdsPorts = field.endsWith(u"_port") && !mapping.profile.has(Quirk::OwnList);
        const QString side = field.left(2);
        if (mapping.profile.patterns.contains(field))
            source.pattern = cellPattern(mapping.profile.patterns.value(field));
        else if (neededFields(ListKind::Cables).contains(field)
                 && mapping.columns.value(side + "port") == mapping.columns.value(side + "device"))
            source.pattern = cellPattern(field.endsWith("port") ? R"([^:]*:?\s*(.*))" : R"(([^:]*?)\s*(?::.*)?)");
        if (isRecordKey(field) && !(source.columns.isEmpty() && source.fixed.isEmpty()))
            m_recordSources.append(source);
        else if (const int index = fieldIndex(field.toStdString()); index < Field::count)
            m_sources[index] = source;
    }
}

bool ListCells::isBlank(const QString &cell) const
{
    return isBlankCell(cell) || (!m_blank.isEmpty() && m_blank.contains(cell));
}

const QString &ListCells::joined(const Source &source) const
{
    const QString *all = &source.fixed;
    if (!all->isEmpty())
        return *all;
    for (const int column : source.columns) {
        const QString &cell = m_row->cell(column);
        if (isFormulaError(cell))
            throw Error(Tr::tr("%1 is \"%2\", a spreadsheet's error. Correct the cell.").arg(source.field, cell));
        if (isBlank(cell))
            continue;
        // Scripts write a column of port numbers that has gaps as "7.0".
        const bool hasPoint = source.holdsPorts && cell.endsWith(u".0") && cell.chopped(2).toInt() > 0;
        if (all->isEmpty() && !hasPoint) {
            all = &cell;
            continue;
        }
        const QString part = hasPoint ? cell.chopped(2) : cell;
        source.made = all->isEmpty() ? part : joinedCells(source.field, *all, part);
        all = &source.made;
    }
    return std::ranges::find(*all, '\n') == all->end() ? *all : source.made = all->simplified();
}

QString ListCells::matched(const Source &source, const QString &text) const
{
    if (!source.pattern || text.isEmpty())
        return text;
    return source.matches(text, [&] {
        const QRegularExpressionMatch match = source.pattern->match(text);
        if (!match.hasMatch())
            throw Error(Tr::tr("\"%1\" is not in the form that the profile expects for %2.").arg(text, source.field));
        QString part = match.lastCapturedIndex() > 0 ? match.captured(match.lastCapturedIndex()) : QString();
        // "sw (old)" and "sw (new)" may be two devices, so only the first loses its brackets.
        const bool losesBrackets = source.field.endsWith("device") && text.startsWith(part + " (") && text.endsWith(')')
            && !text.contains('>');
        if (losesBrackets && m_shortened.value(part, text) != text)
            return text;
        if (losesBrackets)
            m_shortened.insert(part, text);
        return part;
    });
}

const QString &ListCells::text(Field field) const
{
    const Source &source = m_sources.at(field.index);
    return source.pattern ? source.made = matched(source, joined(source)) : joined(source);
}

QStringList ListCells::items(Field field) const
{
    const Source &source = m_sources.at(field.index);
    static const QRegularExpression outsideBrackets(R"(,(?![^(]{0,200}\)))");
    const QString cell = joined(source);
    QStringList all = cell.contains(',') ? cell.split(outsideBrackets) : QStringList(cell);
    for (QString &item : all)
        item = matched(source, item.trimmed());
    return all;
}

AssetRecord ListCells::record() const
{
    static const QRegularExpression rounded(R"(^\d(?:[.,]\d+)?E\+\d+$)");
    AssetRecord record;
    for (const Source &source : m_recordSources) {
        const QString &key = source.field;
        if (key == AssetRecord::serial || key == AssetRecord::assetTag || source.pattern || !source.fixed.isEmpty()) {
            const QString value = matched(source, joined(source));
            if (value.contains('+') && value.contains(rounded))
                throw Error(Tr::tr("%1 is \"%2\", a long number that a spreadsheet has rounded. Format the column as "
                                   "text, and enter it again.")
                                .arg(key, value));
            record.set(key, value);
            continue;
        }
        // Free text is kept as it is, with its lines.
        QString value;
        for (const int column : source.columns) {
            if (const QString cell = m_row->cell(column); !cell.isEmpty() && !m_blank.contains(cell))
                value = value.isEmpty() ? cell : value + ' ' + cell;
        }
        record.set(key, value);
    }
    return record;
}

QStringList ListCells::parts(Field field) const
{
    const QString cell = text(field);
    QStringList all = cell.isEmpty() ? QStringList() : cell.split(';');
    for (QString &part : all)
        part = part.trimmed();
    return all;
}

Error ListCells::outOfRange(Field field) const
{
    return Error(Tr::tr("\"%1\" is out of range for %2.").arg(text(field), m_sources.at(field.index).field));
}

ListCells::Quantity ListCells::quantity(Field field) const
{
    static const QRegularExpression dressed(R"(^(?:r?u ?)?(.*\d\.?)\s*([\p{L}/']*)\.?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString &cell = text(field);
    if (cell.isEmpty())
        return {};
    const Source &source = m_sources.at(field.index);
    if (!source.numbers)
        source.numbers.emplace(m_table, source.columns.isEmpty() ? -1 : source.columns.last());
    if (cell.back().isDigit() && cell.front().isDigit())
        return {source.numbers->read(cell), {}};
    return source.quantities(cell, [&] {
        const QRegularExpressionMatch match = dressed.match(cell);
        return Quantity{source.numbers->read(match.hasMatch() ? match.captured(1) : cell), match.captured(2).toLower()};
    });
}

std::optional<double> ListCells::number(Field field, double least, double most) const
{
    const std::optional<double> value = quantity(field).first;
    if (value && (*value < least || *value > most))
        throw outOfRange(field);
    return value;
}

int ListCells::whole(Field field, int most) const
{
    return qRound(number(field, 0, most).value_or(0));
}

std::optional<Length> ListCells::length(Field field) const
{
    auto [value, unit] = quantity(field);
    if (!value)
        return std::nullopt;
    const Source &source = m_sources.at(field.index);
    if (unit.isEmpty() && !source.field.startsWith(u"route"))
        unit = text("length_unit");
    if (unit.isEmpty())
        unit = source.lengthUnit;
    const bool isCoordinate = source.field == u"x_m" || source.field == u"y_m";
    if (std::abs(*value) > 1e6 || (*value < 0 && !isCoordinate))
        throw outOfRange(field);
    const auto one = [word = unit] {
        try {
            return parseLength("1 " + word);
        } catch (const Error &) {
            throw Error(Tr::tr("\"%1\" is not a length unit. Use mm, cm, m, km, in, ft or mi.").arg(word));
        }
    };
    const Length length = unit.isEmpty() ? Length::m(*value) : m_lengthUnits(unit, one).scaled(*value);
    if (length.abs() > Length::m(1e5))
        throw outOfRange(field);
    return length;
}

int ListCells::speed(Field field) const
{
    return m_speeds(text(field), [&] { return readSpeed(field); });
}

int ListCells::readSpeed(Field field) const
{
    static const QRegularExpression generation(R"(^(?:(\d{1,2})X ?)?([A-Z]DR(?:10)?)(?: ?([124]00)G?)?$)");
    // "200G HDR", "25GBASE-SR", "1000BASE-T", and "2x100G" for each leg of a splitter.
    static const QRegularExpression worded(
        R"(^(?:\d ?X ?)?(\d{1,4})(?:(G)(?:B|BE|BPS|B/S)?(?:ASE-.*| \p{L}.*)?|BASE-.*)$)");
    const QString cell = text(field);
    const QString upper = cell.toUpper();
    if (upper == "AUTO")
        return 0;
    if (cell.toInt() == 0) {
        const QRegularExpressionMatch match = generation.match(upper);
        const int gbps = LinkRate{match.hasCaptured(1) ? match.captured(1).toInt() : 4, match.captured(2)}.gbps();
        if (gbps > 0)
            return match.hasCaptured(3) ? match.captured(3).toInt() : gbps;
        if (const QRegularExpressionMatch words = worded.match(upper); words.hasMatch())
            return words.captured(1).toInt() / (words.hasCaptured(2) ? 1 : 1000);
    }
    const auto [value, unit] = quantity(field);
    if (!value)
        return 0;
    // No link runs at 1.6 or 3.2 Gb/s, and none at 1,000 or 2,500.
    const QString &title = m_sources.at(field.index).title;
    const bool isTerabit = *value == 1600 || *value == 3200;
    const bool megabits = unit.isEmpty()
        ? title.contains("mb") || (*value >= 1000 && !isTerabit && !title.contains("gb"))
        : unit.startsWith('m');
    const bool kilobits = unit.isEmpty() ? title.contains("kb") : unit.startsWith('k');
    const double gbps = kilobits ? *value / 1e6 : megabits ? *value / 1000 : *value * (unit.startsWith('t') ? 1000 : 1);
    if (gbps < 0 || gbps > 100'000)
        throw outOfRange(field);
    return qRound(gbps);
}

int ListCells::watts(Field field) const
{
    const auto [value, unit] = quantity(field);
    if (!value)
        return 0;
    const QString named = powerUnitIn(unit.isEmpty() ? m_sources.at(field.index).title : unit);
    // No rack is limited to so few watts; such a number is kilowatts or amperes.
    if (named.isEmpty() && (!unit.isEmpty() || (*value > 0 && *value < 1000)))
        throw Error(Tr::tr("The power \"%1\" needs the unit W or kW, in its cell or in the header.").arg(text(field)));
    const double power = *value * (named.startsWith('k') ? 1000 : 1);
    if (power < 0 || power > 1e8)
        throw outOfRange(field);
    return qRound(power);
}

int ListCells::numbered(Field field) const
{
    static const QRegularExpression named(R"(^\p{L}[\p{L} #_-]*(\d{1,3})$)");
    const QString cell = text(field);
    const int number = cell.isEmpty() ? -1 : m_numbered(cell, [&] {
        const QRegularExpressionMatch match = named.match(cell);
        return match.hasMatch() ? match.captured(1).toInt() : -1;
    });
    return number >= 0 ? number : whole(field, limits::portsPerDevice);
}

std::optional<bool> ListCells::flag(Field field) const
{
    return flagFromText(text(field), m_sources.at(field.index).field);
}

QList<int> ListCells::units(Field field) const
{
    static const QRegularExpression gap("[,;]");
    static const QRegularExpression range(R"(^\s*[Uu]?(\d{1,3})(?:\s*[-–]\s*[Uu]?(\d{1,3}))?\s*$)");
    QMap<int, bool> taken;
    for (const QString &part : text(field).split(gap, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first < 1 || last < first || last > limits::rackUnits)
            throw Error(Tr::tr("\"%1\" is not a list of units. Write it like 1-10,42.").arg(text(field)));
        for (int unit = first; unit <= last; ++unit)
            taken.insert(unit, true);
    }
    return taken.keys();
}

std::optional<bool> flagFromText(const QString &text, const QString &field)
{
    static const QStringList yes{"true", "yes", "y", "1", "x", "top", "vrai"};
    static const QStringList no{"false", "no", "n", "0", "bottom", "faux"};
    if (text.isEmpty())
        return std::nullopt;
    if (no.contains(text, Qt::CaseInsensitive))
        return false;
    if (!yes.contains(text, Qt::CaseInsensitive))
        throw Error(Tr::tr("\"%1\" is neither true nor false, as %2 must be.").arg(text, field));
    return true;
}

} // namespace rackweave
