#include "model/core/text.h"
#include "model/exchange/discovery/lldpreports.h"
#include "model/exchange/discovery/subnet.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rackweave {
namespace {

/// lldpctl writes one item bare and several as a list; with -f json0 it always writes a list.
QJsonArray lldpItems(const QJsonValue &value)
{
    if (value.isArray())
        return value.toArray();
    return value.isObject() || value.isString() ? QJsonArray{value} : QJsonArray();
}

QJsonObject lldpObject(const QJsonValue &value)
{
    return lldpItems(value).at(0).toObject();
}

QString lldpText(const QJsonValue &value)
{
    const QJsonValue item = lldpItems(value).at(0);
    return (item.isObject() ? item.toObject().value("value") : item).toString().trimmed();
}

LldpNeighbor lldpNeighbor(const QString &localPort, const QJsonObject &entry)
{
    QJsonObject chassis = lldpObject(entry.value("chassis"));
    LldpNeighbor neighbor{localPort, lldpText(chassis.value("name"))};
    if (chassis.size() == 1 && !chassis.contains("id")) {
        neighbor.name = chassis.begin().key();
        chassis = lldpObject(chassis.value(neighbor.name));
    }
    neighbor.chassisId = lldpText(chassis.value("id"));
    neighbor.description = lldpText(chassis.value("descr"));
    for (const auto &item : lldpItems(chassis.value("capability"))) {
        const QJsonObject capability = item.toObject();
        neighbor.isSwitch |= capability.value("type") == "Bridge" && capability.value("enabled").toBool();
    }
    // Hosts send their address as the port's id, and its name as the description.
    const QJsonObject port = lldpObject(entry.value("port"));
    const bool byAddress =
        lldpObject(port.value("id")).value("type") == "mac" && !lldpText(port.value("descr")).isEmpty();
    neighbor.port = lldpText(port.value(byAddress ? "descr" : "id"));
    neighbor.isSwitch = neighbor.isSwitch && !byAddress;
    neighbor.address = byAddress ? lldpText(port.value("id")) : QString();
    // SONiC sends an alias as the id and Junos an index. The description is the name, unless somebody wrote another.
    static const QRegularExpression interfaceName(R"(^(Ethernet\d+|[a-z]{2,3}-\d+/\d+/\d+(?::\d+)?)(?:\.0)?$)");
    neighbor.byLocalId = lldpObject(port.value("id")).value("type") == "local";
    const QRegularExpressionMatch described = interfaceName.match(lldpText(port.value("descr")));
    if (neighbor.byLocalId && described.hasMatch() && !neighbor.port.contains(interfaceName))
        neighbor.port = described.captured(1);
    return neighbor;
}

/// Empty if the object is no device's list of neighbors.
std::optional<QList<LldpNeighbor>> lldpNeighbors(const QJsonObject &root)
{
    if (!root.contains("lldp") && !root.contains("lldpNeighbors"))
        return std::nullopt;
    QList<LldpNeighbor> neighbors;
    for (const auto &item : lldpItems(lldpObject(root.value("lldp")).value("interface"))) {
        const QJsonObject entry = item.toObject();
        if (entry.contains("chassis")) {
            neighbors.append(lldpNeighbor(lldpText(entry.value("name")), entry));
            continue;
        }
        for (auto port = entry.begin(); port != entry.end(); ++port)
            neighbors.append(lldpNeighbor(port.key(), port.value().toObject()));
    }
    for (const auto &item : root.value("lldpNeighbors").toArray()) {
        const QJsonObject entry = item.toObject();
        neighbors.append(LldpNeighbor{lldpText(entry.value("port")),
                                      lldpText(entry.value("neighborDevice")),
                                      {},
                                      lldpText(entry.value("neighborPort"))});
    }
    return neighbors;
}

/// The JSON between a terminal's prompts.
QJsonObject lldpDocument(const LldpFile &file)
{
    const qsizetype start = file.text.indexOf('{');
    const QByteArray json = file.text.mid(start, file.text.lastIndexOf('}') + 1 - start).toUtf8();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull()) {
        const qsizetype line = file.text.left(start).count('\n') + json.left(error.offset).count('\n') + 1;
        throw Error(Tr::tr("%1, line %2: this is not valid JSON (%3). Save the output of \"lldpctl -f json\" again.")
                        .arg(file.source, QString::number(line), error.errorString()));
    }
    return document.object();
}

class LldpGatherer {
public:
    explicit LldpGatherer(QList<LldpReport> reports)
    {
        m_found.remarks = reconcileLldpReports(reports);
        QList<int> locals;
        for (const LldpReport &report : std::as_const(reports)) {
            for (const LldpNeighbor &neighbor : report.neighbors) {
                if (!neighbor.name.isEmpty() && !neighbor.chassisId.isEmpty())
                    m_nameByChassis.insert(neighbor.chassisId, neighbor.name);
            }
            locals.append(deviceNamed(report.device, report.named));
            m_found.devices[locals.last()].reports = true;
        }
        // An adapter's firmware speaks up beside its host, without a name or with its model for one.
        for (const bool hostNames : {true, false}) {
            for (qsizetype index = 0; index < reports.size(); ++index) {
                for (const LldpNeighbor &neighbor : reports.at(index).neighbors) {
                    if (hostNames == (!neighbor.name.isEmpty() && !neighbor.name.contains(' ')))
                        addNeighbor(locals.at(index), neighbor);
                }
            }
        }
    }

    std::optional<Discovery> finish()
    {
        if (m_found.devices.isEmpty())
            return std::nullopt;
        for (const SubnetLink &link : std::as_const(m_subnet.links))
            addFoundLink(m_found, link.a.node, {link.a.name}, link.b.node, {link.b.name}, link);
        if (!m_crowded.isEmpty())
            m_found.remarks.append(
                Tr::tr("These ports have several neighbors, and only the first with a name counts: %1.")
                    .arg(listSome(m_crowded)));
        finishDiscovery(m_found);
        return m_found;
    }

private:
    int deviceNamed(const QString &name, bool named, const QString &qualifier = {})
    {
        const int index = m_subnet.node((named ? lldpDeviceKey(name) : name.toLower()) + '\n' + qualifier);
        if (index == m_found.devices.size())
            m_found.devices.append(FoundDevice{.name = name, .named = named, .reports = false});
        return index;
    }

    void addNeighbor(int local, const LldpNeighbor &neighbor)
    {
        const QString name = neighbor.name.isEmpty() ? m_nameByChassis.value(neighbor.chassisId) : neighbor.name;
        if (neighbor.localPort.isEmpty() || neighbor.port.isEmpty() || (name + neighbor.chassisId).isEmpty())
            return;
        const SubnetEnd near{local, 0, neighbor.localPort};
        // The same port address twice is one adapter, heard from its firmware and from its host.
        if (m_addressAt.contains(near) && (m_addressAt[near] == neighbor.address || m_addressAt[near] == neighbor.port))
            return;
        if (name.isEmpty() && m_subnet.isTaken(near)) {
            m_crowded.append(m_found.devices.at(local).name + ' ' + near.name);
            return;
        }
        SubnetEnd far{deviceNamed(name.isEmpty() ? neighbor.chassisId : name, !name.isEmpty()), 0, neighbor.port};
        // Two chassis can have one name, which shows when both have the same port.
        if (!m_subnet.isTaken(near) && m_chassisAt.value(far, neighbor.chassisId) != neighbor.chassisId)
            far.node = deviceNamed(name + '-' + QString(neighbor.chassisId).remove(':'), false, neighbor.chassisId);
        FoundDevice &device = m_found.devices[far.node];
        device.isSwitch |= neighbor.isSwitch;
        device.description = device.model = neighbor.description;
        if (m_subnet.isTaken(near) || m_subnet.isTaken(far)) {
            if (m_farOf.value(near, {-1}).node != far.node)
                m_crowded.append(m_found.devices.at(local).name + ' ' + near.name);
            return;
        }
        m_chassisAt.insert(far, neighbor.chassisId);
        if (!neighbor.address.isEmpty())
            m_addressAt.insert(near, neighbor.address);
        m_farOf.insert(near, far);
        m_farOf.insert(far, near);
        m_subnet.addLink({near, far});
    }

    Subnet m_subnet{"LLDP"};
    Discovery m_found{Protocol::Ethernet};
    QHash<QString, QString> m_nameByChassis;
    QHash<SubnetEnd, QString> m_chassisAt;
    QHash<SubnetEnd, QString> m_addressAt;
    QHash<SubnetEnd, SubnetEnd> m_farOf;
    QStringList m_crowded;
};

} // namespace

std::optional<Discovery> parseLldp(const QList<LldpFile> &files)
{
    QList<LldpReport> reports;
    for (const LldpFile &file : files) {
        const QJsonObject root = lldpDocument(file);
        if (const auto neighbors = lldpNeighbors(root)) {
            const bool named = !file.device.isEmpty();
            reports.append(
                LldpReport{named ? file.device : QFileInfo(file.source).completeBaseName(), named, *neighbors});
            continue;
        }
        for (auto device = root.begin(); device != root.end(); ++device) {
            if (const auto neighbors = lldpNeighbors(device.value().toObject()))
                reports.append(LldpReport{device.key(), true, *neighbors});
        }
    }
    return LldpGatherer(reports).finish();
}

} // namespace rackweave
