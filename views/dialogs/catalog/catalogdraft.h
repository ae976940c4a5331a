#pragma once

#include "model/catalog/catalog.h"
#include "model/core/yamlnode.h"

namespace rackweave {

/// An entry's section in a catalog file, and its id.
struct EntryKey {
    QString section;
    QString id;

    bool operator==(const EntryKey &) const = default;
    bool operator<(const EntryKey &other) const { return std::tie(section, id) < std::tie(other.section, other.id); }
};

/// The user's catalog over the built-in one, entry by entry, while it is being edited. It is always valid.
class CatalogDraft {
public:
    /// Reads the user's file.
    CatalogDraft();

    QList<EntryKey> keys() const;
    YamlNode entry(const EntryKey &key) const { return m_own.value(key, m_builtIn.value(key)); }
    bool isBuiltIn(const EntryKey &key) const { return m_builtIn.contains(key); }
    bool isOwn(const EntryKey &key) const { return m_own.contains(key); }
    bool isModified() const { return m_own != m_loaded; }
    /// Both together.
    const Catalog &catalog() const { return m_all; }

    /// Puts a form's record in the place of an entry and returns its key, which is new if the id is.
    EntryKey set(const EntryKey &old, const YamlNode &record);
    /// Under an id like the record's that is still free, and without the part numbers of what it was copied from.
    EntryKey add(const QString &section, YamlNode record);
    /// A built-in entry returns to its own figures.
    void remove(const EntryKey &key);
    /// Changes that another program made to other entries meanwhile are kept.
    void save() const;

private:
    using Entries = QMap<EntryKey, YamlNode>;
    void adopt(const Entries &own);

    Entries m_builtIn;
    Entries m_loaded;
    Entries m_own;
    Catalog m_all;
};

} // namespace rackweave
