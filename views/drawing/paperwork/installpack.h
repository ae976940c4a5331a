#pragma once

#include "model/reports/install/packsettings.h"
#include "views/drawing/exporter.h"

namespace rackweave {

QList<Option> subnetOptions();
/// The plan's settings, changed as the options for subnets and minutes say.
PackSettings packSettingsFrom(const Plan &plan, const QMap<QString, QString> &options);

/// Writes the folder, all or nothing, and returns remarks.
QStringList writeInstallPack(const ExportJob &job);

} // namespace rackweave
