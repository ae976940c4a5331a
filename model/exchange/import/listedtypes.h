#pragma once

#include "model/catalog/catalog.h"

#include <QHash>

// Gear that the catalog does not know gets a type with just the ports that the imported files name.

namespace rackweave {

bool isListedType(const Product &type);
/// Not even its model is known.
bool isUnknownType(const QString &key);

/// "listed-dell-r640" for "Dell R640".
QString listedKey(const QString &model);

/// Adds the ports that the type lacks after those that it has, so that links stay valid. Ports come with their Gb/s.
void addListedPorts(DeviceType &type, const QMap<QString, int> &ports);

/// Gives cage groups their places side by side, with the face that they are on.
void spreadCageGroups(DeviceType &type);

/// Finds a catalog's types by what people and tools call them.
class TypeFinder {
public:
    explicit TypeFinder(Catalog &catalog) : m_catalog(catalog) {}

    /// The key of the type with this id, name or part number, or that has a discovery name in this text; else empty.
    /// Generic types are added to the catalog when they are asked for.
    QString find(const QString &text);

private:
    QString search(const QString &text);

    Catalog &m_catalog;
    QHash<QString, QString> m_found;
};

} // namespace rackweave
