#include "model/catalog/catalogfile.h"
#include "model/core/limits.h"
#include "model/storage/plancolumns.h"
#include "model/storage/plantables.h"

#include <QJsonDocument>

#include <climits>

namespace rackweave {
namespace {

class TableReader {
public:
    TableReader(Database &database, const QString &table)
        : m_table(table), m_select(database, "SELECT * FROM " + table + " ORDER BY _rowid_")
    {
    }

    /// False after the last row.
    template <typename... Values> bool next(Values &...values)
    {
        if (!m_select.step())
            return false;
        require(++m_rows <= 4 * limits::links);
        (take(values), ...);
        return true;
    }

    void require(bool condition) const
    {
        if (!condition)
            throw Error(Tr::tr("The table \"%1\" has a missing, impossible or stray row.").arg(m_table));
    }

private:
    void take(bool &flag) { flag = m_select.takeInteger(0, 1) != 0; }
    void take(int &value) { value = int(m_select.takeInteger(INT_MIN, INT_MAX)); }
    void take(qint64 &value) { value = m_select.takeInteger(-(1LL << 62), 1LL << 62); }
    void take(double &value) { value = m_select.takeReal(); }
    void take(Length &length) { take(length.um); }
    void take(QString &text) { text = m_select.takeText(); }
    void take(QByteArray &bytes) { bytes = m_select.takeBlob(); }
    void take(QDateTime &time) { time = QDateTime::fromString(m_select.takeText(), Qt::ISODateWithMs); }
    void take(QJsonObject &json)
    {
        const QJsonDocument document = QJsonDocument::fromJson(m_select.takeText().toUtf8());
        require(document.isObject());
        json = document.object();
    }
    void take(QPointF &point)
    {
        take(point.rx());
        take(point.ry());
    }
    template <typename Enum> std::enable_if_t<std::is_enum_v<Enum>> take(Enum &value)
    {
        const qsizetype index = keywords<Enum>().indexOf(m_select.takeText());
        require(index >= 0);
        value = Enum(index);
    }
    template <typename Row> void take(Id<Row> &id)
    {
        if (m_select.atNull())
            m_select.skip();
        else
            id.value = int(m_select.takeInteger(1, limits::rowId));
    }
    template <typename Value> void take(std::optional<Value> &value)
    {
        if (!m_select.atNull())
            return take(value.emplace());
        for (int column = 0; column < optionalColumns<Value>; ++column)
            m_select.skip();
    }
    void take(StoredStruct auto &value)
    {
        std::apply([this](auto &...members) { (this->take(members), ...); }, storedMembers(value));
    }

    QString m_table;
    Statement m_select;
    int m_rows = 0;
};

template <typename Value> void readSingleRow(Database &database, const QString &table, Value &value)
{
    TableReader reader(database, table);
    reader.require(reader.next(value) && !reader.next());
}

template <typename Value> QList<Value> readList(Database &database, const QString &table)
{
    QList<Value> list;
    TableReader reader(database, table);
    for (Value value{}; reader.next(value);)
        list.append(value);
    return list;
}

template <typename Value> QMap<QString, Value> readMap(Database &database, const QString &table)
{
    QMap<QString, Value> map;
    TableReader reader(database, table);
    Value value{};
    for (QString key; reader.next(key, value);)
        map.insert(key, value);
    return map;
}

template <typename Row> std::vector<Row> readRows(Database &database, const QString &table, int mostRows)
{
    // A Table spends memory on the gaps between ids too, up to a chunk for each.
    constexpr int widestGap = 64;
    std::vector<Row> rows;
    TableReader reader(database, table);
    qint64 spread = 0;
    for (Row row; reader.next(row); row = {}) {
        const int gap = row.id.value - (rows.empty() ? 0 : rows.back().id.value);
        spread += std::min(gap, widestGap);
        reader.require(gap > 0 && qsizetype(rows.size()) < mostRows && spread <= 2 * limits::links);
        rows.push_back(std::move(row));
    }
    return rows;
}

template <typename Value> void attachChild(QList<Value> &list, const Value &child)
{
    list.append(child);
}

template <typename Value> void attachChild(std::optional<Value> &only, const Value &child)
{
    only = child;
}

template <typename Row, typename Holder>
void readChildren(Database &database, const QString &table, std::vector<Row> &rows, Holder Row::*member)
{
    TableReader reader(database, table);
    typename Holder::value_type child{};
    for (Id<Row> id; reader.next(id, child); id = {}) {
        const auto parent = std::partition_point(rows.begin(), rows.end(), [&](const Row &row) { return row.id < id; });
        reader.require(parent != rows.end() && parent->id == id);
        attachChild((*parent).*member, child);
    }
}

template <typename Row> void fillTable(Table<Row> &table, std::vector<Row> rows, int lastId)
{
    for (Row &row : rows)
        table.add(std::move(row));
    table.retireIdsUpTo(lastId);
}

void requireIdsKnown(bool known)
{
    if (!known)
        throw Error(Tr::tr("A device or link refers to something that is not in the plan."));
}

void readRoom(Database &database, Plan &plan, const QMap<QString, int> &lastIds)
{
    std::vector<Rack> racks = readRows<Rack>(database, "rack", limits::hosts + limits::switches);
    readChildren(database, "occupied_unit", racks, &Rack::occupiedUnits);
    fillTable(plan.racks, std::move(racks), lastIds["rack"]);
    fillTable(plan.trays, readRows<Tray>(database, "tray", limits::links), lastIds["tray"]);
    fillTable(plan.obstacles, readRows<Obstacle>(database, "obstacle", limits::links), lastIds["obstacle"]);
}

void readDevices(Database &database, Plan &plan)
{
    std::vector<Device> devices = readRows<Device>(database, "device", limits::links);
    readChildren(database, "adapter", devices, &Device::adapters);
    readChildren(database, "transceiver", devices, &Device::transceivers);
    readChildren(database, "guid", devices, &Device::guids);
    for (Device &device : devices) {
        // Here and not only in validatePlan(), since the plan's indexes grow with every id that they meet.
        requireIdsKnown(!device.place.rack || plan.racks.contains(device.place.rack));
        plan.insertDevice(std::move(device));
    }
}

void readCabling(Database &database, Plan &plan, const QMap<QString, int> &lastIds)
{
    std::vector<Fabric> fabrics = readRows<Fabric>(database, "fabric", limits::switches);
    readChildren(database, "subnet_manager", fabrics, &Fabric::subnetManagers);
    fillTable(plan.fabrics, std::move(fabrics), lastIds["fabric"]);

    std::vector<Cable> cables = readRows<Cable>(database, "cable", 2 * limits::links);
    readChildren(database, "trunk", cables, &Cable::trunk);
    fillTable(plan.cables, std::move(cables), lastIds["cable"]);

    std::vector<Link> links = readRows<Link>(database, "link", 2 * limits::links);
    readChildren(database, "panel_hop", links, &Link::via);
    const Table<Device> &devices = plan.devices();
    for (Link &link : links) {
        requireIdsKnown(devices.contains(link.a.device) && devices.contains(link.b.device)
                        && plan.cables.contains(link.cable));
        for (const PanelHop &hop : std::as_const(link.via))
            requireIdsKnown(devices.contains(hop.port.device) && plan.cables.contains(hop.cable));
        plan.insertLink(std::move(link));
    }
}

} // namespace

Plan readPlanTables(Database &database)
{
    Plan plan;
    readSingleRow(database, "plan", plan);
    QString types;
    readSingleRow(database, "catalog", types);
    plan.types = parseCatalog(types, "catalog");
    plan.cableCounters = readMap<int>(database, "cable_counter");
    plan.rules.allowedLengths = readList<Length>(database, "allowed_length");
    plan.prices = readMap<Cents>(database, "price");
    plan.reportSettings = readMap<QJsonObject>(database, "report_setting");
    plan.revisions = readList<Revision>(database, "revision");

    const QMap<QString, int> lastIds = readMap<int>(database, "last_id");
    readRoom(database, plan, lastIds);
    readDevices(database, plan);
    readCabling(database, plan, lastIds);
    plan.retireIds(lastIds["device"], lastIds["link"]);
    return plan;
}

} // namespace rackweave
