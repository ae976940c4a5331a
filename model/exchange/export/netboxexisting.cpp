#include "model/core/files.h"
#include "model/core/text.h"
#include "model/exchange/export/netbox.h"
#include "model/sheets/tablereader.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace rackweave {
namespace {

/// The page of NetBox that imports this file, such as "devices" for "07-devices-in-bays".
QString netBoxKindOf(const QString &file)
{
    const QString kind = file.section('-', 1).remove("-in-bays");
    return kind == "power-cords" || kind == "feed-cables" ? "cables" : kind;
}

QString fieldsOf(const QJsonObject &object, const QStringList &keys)
{
    QStringList values;
    for (const QString &key : keys)
        values.append(object.value(key).toVariant().toString().toLower());
    return values.join('\n');
}

QString cableSideOf(const QJsonObject &cable, const QString &side)
{
    return fieldsOf(cable, {side + "device", side + "type", side + "name"});
}

/// What NetBox allows only once.
QString identityOf(const QString &kind, const QJsonObject &object)
{
    if (kind == "cables") {
        QStringList sides{cableSideOf(object, "side_a_"), cableSideOf(object, "side_b_")};
        sides.sort();
        return kind + sides.join('\n');
    }
    if (kind == "device-types")
        return kind + fieldsOf(object, {"manufacturer", "model"});
    // Interfaces find their device by its name alone, in any site.
    return kind + fieldsOf(object, kind == "devices" ? QStringList{"name"} : QStringList{"site", "device", "name"});
}

/// NetBox names its lists like "netbox_device roles.csv".
void readNetBoxList(const QFileInfo &file, NetBoxObjects &objects)
{
    static const QMap<QString, QStringList> fieldsByKind{
        {"sites", {"name"}},          {"manufacturers", {"name"}},
        {"device-roles", {"name"}},   {"device-types", {"model", "manufacturer"}},
        {"racks", {"name", "site"}},  {"locations", {"name", "site"}},
        {"devices", {"name", "site"}}};
    const QStringList kinds = fieldsByKind.keys();
    const auto kind = std::ranges::find_if(
        kinds, [&](const QString &each) { return headerKey(file.baseName()).contains(headerKey(each)); });
    if (kind == kinds.end())
        throw Error(Tr::tr("The name of %1 does not tell what it lists. Put one of these in it: %2.")
                        .arg(file.filePath(), kinds.join(", ")));
    const QStringList fields = fieldsByKind.value(*kind);
    QList<QStringList> wanted;
    for (const QString &field : fields)
        wanted.append(field == "model" ? QStringList{"model", "device type"} : QStringList{field});
    const TextTable table = readTables(file.filePath()).value(0);
    const std::optional<TableHeader> header = findHeader(table, wanted, int(wanted.size()));
    if (!header)
        throw Error(Tr::tr("%1 needs these columns: %2.").arg(file.filePath(), fields.join(", ")));
    for (const TextRow &row : table.rows.mid(header->row + 1)) {
        QJsonObject object;
        for (qsizetype index = 0; index < fields.size(); ++index)
            object.insert(fields.at(index), row.cell(header->columns.at(index)));
        objects["00-" + *kind].append(object);
    }
}

void readEarlierExport(const QFileInfo &file, NetBoxObjects &objects)
{
    static const QRegularExpression numbered(R"(^\d\d[a-z]?-[a-z-]+$)");
    const QJsonDocument document = QJsonDocument::fromJson(readTextFile(file.filePath()).toUtf8());
    if (!document.isArray() || !file.baseName().contains(numbered))
        throw Error(Tr::tr("%1 is no file of an earlier export to NetBox.").arg(file.filePath()));
    for (const auto &item : document.array())
        objects[file.baseName()].append(item.toObject());
}

class ExistingFilter {
public:
    explicit ExistingFilter(const NetBoxObjects &existing)
    {
        for (auto each = existing.cbegin(); each != existing.cend(); ++each) {
            const QString kind = netBoxKindOf(each.key());
            for (const QJsonObject &object : *each) {
                m_existing.insert(identityOf(kind, object), object);
                for (const char *side : {"side_a_", "side_b_"}) {
                    if (kind == "cables")
                        m_cabled.insert(cableSideOf(object, side), object.value("label").toString());
                }
            }
        }
    }

    /// False for one that exists.
    bool keeps(const QString &kind, QJsonObject &object)
    {
        respell(object);
        const auto known = m_existing.constFind(identityOf(kind, object));
        if (known == m_existing.cend()) {
            for (const char *side : {"side_a_", "side_b_"}) {
                if (kind == "cables" && m_cabled.contains(cableSideOf(object, side)))
                    inTheWay.append(m_cabled.value(cableSideOf(object, side)));
            }
            return true;
        }
        const auto differs = [&](const QStringList &keys) { return fieldsOf(object, keys) != fieldsOf(*known, keys); };
        // A list of devices does not tell their interfaces and cables, so they cannot be left out with them.
        if (kind == "devices" && (differs({"site"}) || !known->contains("device_type")))
            taken.append(object.value("name").toString());
        else if ((kind == "devices" && differs({"device_type", "rack", "position", "face", "status"}))
                 || (kind == "cables" && differs({"status"})))
            changed.append(object.value(kind == "cables" ? "label" : "name").toString());
        return false;
    }

    QStringList taken;
    QStringList changed;
    QStringList inTheWay;

private:
    /// NetBox refuses "NVIDIA" beside "Nvidia", and does not find the one by the other.
    void respell(QJsonObject &object) const
    {
        static const QMap<QString, QString> kinds{{"site", "sites"},
                                                  {"side_a_site", "sites"},
                                                  {"side_b_site", "sites"},
                                                  {"manufacturer", "manufacturers"},
                                                  {"role", "device-roles"}};
        for (auto each = kinds.cbegin(); each != kinds.cend() && !m_existing.isEmpty(); ++each) {
            if (!object.contains(each.key()))
                continue;
            if (const auto known = m_existing.constFind(identityOf(*each, {{"name", object.value(each.key())}}));
                known != m_existing.cend())
                object.insert(each.key(), known->value("name"));
        }
        const QJsonObject type{{"manufacturer", object.value("manufacturer")}, {"model", object.value("device_type")}};
        if (const auto known = m_existing.constFind(identityOf("device-types", type));
            known != m_existing.cend() && object.contains("device_type"))
            object.insert("device_type", known->value("model"));
    }

    QHash<QString, QJsonObject> m_existing;
    /// The label of the cable on each port.
    QHash<QString, QString> m_cabled;
};

} // namespace

NetBoxObjects readNetBoxObjects(const QString &path, const QString &except)
{
    QStringList paths;
    if (!QFileInfo(path).isDir())
        paths.append(path);
    for (QDirIterator files(path, {"*.json", "*.csv"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QFileInfo file = files.nextFileInfo();
            except.isEmpty() || file.canonicalPath() != QFileInfo(except).canonicalFilePath())
            paths.append(file.filePath());
    }
    if (paths.isEmpty())
        throw Error(
            Tr::tr("%1 holds no earlier export and no list from NetBox, apart from what this export would replace.")
                .arg(path));
    std::ranges::sort(paths, naturalLess);
    NetBoxObjects objects;
    for (const QString &each : std::as_const(paths))
        (each.endsWith(".json", Qt::CaseInsensitive) ? readEarlierExport : readNetBoxList)(QFileInfo(each), objects);
    return objects;
}

QStringList leaveOutOfNetBox(NetBoxObjects &objects, const NetBoxOptions &options)
{
    static const QStringList shared{"sites", "manufacturers", "device-roles", "device-types", "racks", "power-panels"};
    QStringList leftOut;
    for (const QString &word : options.leftOutKinds) {
        const auto kind = std::ranges::find_if(
            shared, [&](const QString &each) { return each == word || each.section('-', -1) == word; });
        if (kind == shared.end())
            throw Error(Tr::tr("\"%1\" is not one of: %2.").arg(word, shared.join(", ")));
        leftOut.append(*kind);
    }
    ExistingFilter filter(options.existing);
    QMap<QString, qsizetype> dropped;
    for (auto each = objects.begin(); each != objects.end(); ++each) {
        const QString kind = netBoxKindOf(each.key());
        QList<QJsonObject> kept;
        for (QJsonObject object : std::as_const(*each)) {
            if (!leftOut.contains(kind) && filter.keeps(kind, object))
                kept.append(object);
            else
                ++dropped[kind];
        }
        *each = kept;
    }
    if (!filter.taken.isEmpty())
        throw Error(Tr::tr("NetBox has other devices with these names: %1. Give a prefix for this plan's names.")
                        .arg(listSome(filter.taken)));
    QStringList counts;
    for (auto each = dropped.cbegin(); each != dropped.cend(); ++each)
        counts.append(each.key() + ' ' + QString::number(*each));
    QStringList remarks;
    const auto remark = [&](QStringList names, const QString &message) {
        names.removeDuplicates();
        if (!names.isEmpty())
            remarks.append(message.arg(listSome(names, 20)));
    };
    remark(counts, Tr::tr("Left out, since NetBox has them: %1."));
    remark(filter.changed,
           Tr::tr("These have another type, place or status than in the earlier export. Change them in NetBox, or give "
                  "a prefix if they are other gear: %1."));
    remark(filter.inTheWay,
           Tr::tr("These cables of the earlier export are on ports that the plan now uses otherwise. Delete them in "
                  "NetBox first: %1."));
    return remarks;
}

} // namespace rackweave
