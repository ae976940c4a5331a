#pragma once

#include "model/catalog/catalog.h"
#include "model/exchange/import/lists/listfields.h"

#include <QMap>

class QRegularExpression;

namespace rackweave {

/// How a source's rows differ from the usual.
enum class Quirk {
    /// Rackweave wrote it: a name means one thing in the whole plan, every row is a data link, and units count from 1.
    OwnList,
    NoHeader,
    /// Commas part the ports at one end of a breakout, and their devices.
    SeveralEnds,
    /// A row may lack a device or a port, and is then no cable.
    OpenEnds,
    /// A cable's label is any text, which other cables may have too.
    FreeLabels,
    NamelessDevices,
    /// A position is the number on the rack, which may count from the top.
    UnitsAsOnRack,
    /// The file is one rack, which gets the file's name.
    OneRack,
    /// A host's port 1 is mlx5_0.
    NumberedAdapters,
    /// Only their order tells the columns apart, so none is read unless those that it is recognized by keep theirs.
    FixedOrder
};
template <> const QStringList &keywords<Quirk>();

/// What a cable's end is plugged into. Date is a port's name that a spreadsheet has spoiled.
enum class EndKind { Unknown, Data, Inlet, Outlet, Console, Other, Date };
template <> const QStringList &keywords<EndKind>();

/// One form of list that some source writes; docs/import.md describes the keys. What it leaves open is read by the
/// common headers and words.
struct ListProfile {
    /// The same for all forms of one source.
    QString name;
    QString title;
    ListKind rows = ListKind::Cables;
    /// A list has this form if it has all the headers of one of these sets, and none of `unless`.
    QList<QStringList> recognizedBy;
    QStringList unless;
    /// By field, the best first. "Slot+Port" joins two columns, "Port#2" is the second of that header, and "#2" is the
    /// second of all.
    QMap<QString, QStringList> columns;
    QStringList ignored;
    /// By field, its text in every row.
    QMap<QString, QString> fixed;
    /// By field. A cell must match, and stands for the group that took part in the match.
    QMap<QString, QString> patterns;
    /// By EndKind, a pattern for the names of such ports.
    QMap<QString, QString> ports;
    /// By topic and meaning, such as "status" and "existing".
    QMap<QString, QMap<QString, QStringList>> words;
    /// Cells that stand for none.
    QStringList blank;
    /// Of links whose switches do not tell theirs.
    std::optional<Protocol> protocol;
    QList<Quirk> quirks;
    /// What to do if the list lacks a needed column.
    QString hint;

    bool has(Quirk quirk) const { return quirks.contains(quirk); }
    bool isCommon() const { return name == u"common"; }
    bool operator==(const ListProfile &) const = default;
};

using ListProfiles = QList<ListProfile>;

/// Matches whole cells, in any letter case.
QRegularExpression cellPattern(const QString &pattern);

/// `source` names the text in errors.
ListProfiles parseProfiles(const QString &yaml, const QString &source);
QString profilesToYaml(const ListProfiles &profiles);

const ListProfiles &builtInProfiles();
/// That of cables has the words for all kinds of list.
const ListProfile &commonProfile(ListKind kind = ListKind::Cables);

/// The user's saved profiles, and then the built-in ones.
ListProfiles loadProfiles();
/// Those in a file whose name ends in .yaml, or else those of this name. An Error if there are none.
ListProfiles profilesCalled(const QString &nameOrPath);
/// To a file whose name ends in .yaml, or else under this name beside the user's catalog. Returns the file's path.
QString saveProfiles(ListProfiles profiles, const QString &nameOrPath);

} // namespace rackweave
