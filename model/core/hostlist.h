#pragma once

#include <QStringList>

namespace rackweave {

/// Expands a Slurm host list such as "n[001-050],head". Bad syntax, a backward range, a name given
/// twice or more than limits::hosts names is an Error that quotes the culprit.
/// A name in double quotes is taken as it stands, spaces and commas included.
QStringList expandHostList(const QString &list);

/// The reverse: a short list that expands to the same names, in natural order.
QString compressHostList(const QStringList &names);

} // namespace rackweave
