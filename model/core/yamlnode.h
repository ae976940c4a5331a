#pragma once

#include "model/core/error.h"

#include <QList>

namespace rackweave {

/// A YAML value with aliases and merges resolved. Copies share their children.
struct YamlNode {
    enum class Kind { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString text;
    QList<YamlNode> children;
    /// In a map: the key as it was typed.
    QString key;
    /// From 1; in a map, the key's line.
    int line = 0;

    static YamlNode scalar(const QString &text) { return {Kind::Scalar, text}; }
    bool isNull() const { return kind == Kind::Null; }
    /// Null if the map lacks the key, which must be in plainYamlKey() form.
    const YamlNode *find(QLatin1String name) const;
    /// The child, or else this node, whose line is the next best place for an error.
    const YamlNode &at(const char *name) const;
    const YamlNode &item(qsizetype index) const
    {
        return kind == Kind::List && index < children.size() ? children.at(index) : *this;
    }

    // Written out, since g++ cannot default it for a type that holds a list of itself.
    bool operator==(const YamlNode &other) const
    {
        return kind == other.kind && text == other.text && key == other.key && line == other.line
            && children == other.children;
    }
};

/// A fault at a line. readYaml() adds the name of the file.
class YamlError : public Error {
public:
    YamlError(int at, const QString &message) : Error(message), line(at) {}
    int line;
};

/// "Per-Rack" and "per rack" are both "per_rack".
QString plainYamlKey(const QString &key);

/// Bad syntax, a key given twice or input past limits.h is a YamlError. JSON is YAML too.
YamlNode parseYaml(const QString &yaml);

QString emitYaml(const YamlNode &root);

/// Runs `work`, and gives any Error that has no line yet the line and key of `node`.
template <typename Work> decltype(auto) atYamlNode(const YamlNode &node, const Work &work)
{
    try {
        return work();
    } catch (const YamlError &) {
        throw;
    } catch (const Error &error) {
        throw YamlError(node.line, node.key.isEmpty() ? error.message() : node.key + ": " + error.message());
    }
}

/// Hands the parsed text to `read`. Errors name `source` and the line.
template <typename Read> auto readYaml(const QString &yaml, const QString &source, const Read &read)
{
    try {
        const YamlNode root = parseYaml(yaml);
        return atYamlNode(root, [&] { return read(root); });
    } catch (const YamlError &error) {
        throw Error(Tr::tr("%1, line %2: %3").arg(source, QString::number(std::max(error.line, 1)), error.message()));
    }
}

} // namespace rackweave
