#include "model/analysis/checks/rules.h"

namespace rackweave {

QList<Finding> checkAirflow(const CheckedPlan &checked)
{
    const Plan &plan = checked.plan;
    FindingGroups groups;
    for (const Device &device : plan.devices()) {
        if (!device.place.rack || device.chassis)
            continue;
        // A rack breathes from front to rear, so what is mounted at its rear must blow the other way.
        const Airflow needed = device.place.face == Face::Front ? Airflow::FrontToRear : Airflow::RearToFront;
        const Airflow wrong = device.place.face == Face::Front ? Airflow::RearToFront : Airflow::FrontToRear;
        const QMap<Airflow, QString> &variants = plan.typeOf(device).airflowParts;
        const bool onlyWrong = variants.contains(wrong) && !variants.contains(needed);
        if (device.airflow == Airflow::Unknown ? !onlyWrong : device.airflow == needed)
            continue;
        const auto describe = [&] {
            const QString part = variants.value(needed);
            return Finding{"airflow", Severity::Warning,
                           Tr::tr("%1 blows against the airflow of rack %2, and takes in air from the hot aisle.")
                               .arg(device.name, plan.racks[device.place.rack].name),
                           part.isEmpty()
                               ? Tr::tr("Mount it on the other face of the rack.")
                               : Tr::tr("Use the variant %1, or mount it on the other face of the rack.").arg(part)};
        };
        groups.add(keyword(needed) + device.type, describe).devices.append(device.id);
    }
    return groups.findings();
}

} // namespace rackweave
