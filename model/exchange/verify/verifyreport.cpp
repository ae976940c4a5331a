#include "model/exchange/verify/verifyreport.h"

#include "model/plan/geometry.h"

#include <QHash>
#include <QJsonArray>

namespace rackweave {
namespace {

QList<Cell> seenEndCells(const Plan &plan, const SeenEnd &end)
{
    if (end.deviceName.isEmpty())
        return QList<Cell>(4);
    if (!end.device || !plan.devices()[end.device].place.rack)
        return {end.deviceName, end.portName, Cell(), Cell()};
    const Device &device = plan.devices()[end.device];
    return {end.deviceName, end.portName, plan.racks[device.place.rack].name, shownUnit(plan, device)};
}

Cell knownSpeed(int gbps)
{
    return gbps > 0 ? Cell(double(gbps)) : Cell();
}

} // namespace

QString verificationSummary(const Verification &result)
{
    const auto count = [&](Fault fault) { return QString::number(result.count(fault)); };
    const QString summary = Tr::tr("%1 matched, %2 miswired, %3 missing, %4 unexpected, %5 degraded")
                                .arg(QString::number(result.matched.size()), count(Fault::Miswired),
                                     count(Fault::Missing), count(Fault::Unexpected), count(Fault::Degraded));
    return result.unchecked == 0 ? summary
                                 : Tr::tr("%1, %2 not checked").arg(summary, QString::number(result.unchecked));
}

QList<FixStep> fixSteps(const Verification &result)
{
    QList<FixStep> steps;
    QHash<QString, qsizetype> stepByText;
    for (int index = 0; index < result.differences.size(); ++index) {
        const Difference &difference = result.differences.at(index);
        if (!stepByText.contains(difference.fix)) {
            stepByText.insert(difference.fix, steps.size());
            steps.append(FixStep{difference.fault, difference.fix, {}});
        }
        steps[stepByText.value(difference.fix)].differences.append(index);
    }
    return steps;
}

Sheet differenceSheet(const Plan &plan, const Verification &result)
{
    Sheet sheet{"differences", {"fault", "link", "cable"}, {}};
    for (const QString side : {"a_", "b_", "found_a_", "found_b_"})
        sheet.columns += QStringList{side + "device", side + "port", side + "rack", side + "u"};
    sheet.columns += QStringList{"speed_gbps", "found_speed_gbps", "found_rate", "fix"};
    for (const Difference &difference : result.differences) {
        const Link *link = difference.link ? &plan.links()[difference.link] : nullptr;
        QList<Cell> row{keyword(difference.fault), link ? Cell(double(link->id.value)) : Cell(),
                        link ? Cell(plan.cables[link->cable].name) : Cell()};
        for (const SeenEnd &end : {link ? plannedEnd(plan, link->a) : SeenEnd{},
                                   link ? plannedEnd(plan, link->b) : SeenEnd{}, difference.a, difference.b})
            row += seenEndCells(plan, end);
        const QString rate = difference.rate.toString();
        row += QList<Cell>{knownSpeed(link ? link->speed : 0), knownSpeed(difference.rate.gbps()),
                           rate.isEmpty() ? Cell() : Cell(rate), difference.fix};
        sheet.rows.append(row);
    }
    return sheet;
}

QJsonObject verificationToJson(const Plan &plan, const Verification &result)
{
    const Sheet sheet = differenceSheet(plan, result);
    QMap<QString, QJsonArray> entries;
    for (const QList<Cell> &row : sheet.rows) {
        QJsonObject entry;
        for (qsizetype column = 1; column < row.size(); ++column) {
            if (const auto *text = std::get_if<QString>(&row.at(column)))
                entry.insert(sheet.columns.at(column), *text);
            else if (const auto *number = std::get_if<double>(&row.at(column)))
                entry.insert(sheet.columns.at(column), *number);
        }
        entries[cellText(row.first())].append(entry);
    }
    QJsonObject json{{"matched", result.matched.size()},
                     {"unchecked", result.unchecked},
                     {"remarks", QJsonArray::fromStringList(result.remarks)}};
    for (const QString &fault : keywords<Fault>())
        json.insert(fault, entries.value(fault));
    return json;
}

} // namespace rackweave
