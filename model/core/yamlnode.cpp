#include "model/core/yamlnode.h"

#include "model/core/limits.h"

#include <QHash>
#include <QRegularExpression>

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

namespace rackweave {
namespace {

using YamlKind = YamlNode::Kind;

/// Builds the tree from the parser's events, so that limits apply before memory is spent.
class YamlBuilder : public YAML::EventHandler {
public:
    const YamlNode &root() const { return m_root; }

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override { add({.line = mark.line + 1}, anchor, 1); }
    void OnScalar(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor, const std::string &text) override
    {
        add({.kind = YamlKind::Scalar, .text = QString::fromStdString(text), .line = mark.line + 1}, anchor,
            qint64(text.size()) + 1);
    }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        const int line = mark.line + 1;
        if (!m_anchors.contains(anchor))
            throw YamlError(line, Tr::tr("An alias cannot be part of the value that it names."));
        const Anchored named = m_anchors.value(anchor);
        m_aliasedSize += named.size;
        if (++m_aliases > limits::yamlAliases || m_aliasedSize > limits::yamlBytes) {
            throw YamlError(line,
                            Tr::tr("The aliases are past the limit: at most %1, which repeat at most %2 MB.")
                                .arg(limits::yamlAliases)
                                .arg(limits::yamlBytes >> 20));
        }
        add(named.node, YAML::NullAnchor, named.size);
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(YamlKind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(YamlKind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Anchored {
        YamlNode node;
        qint64 size = 0;
    };
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        qint64 size = 1;
        std::optional<YamlNode> key;
        QHash<QString, int> keyLines;
        QList<YamlNode> merged;
    };

    void open(YamlKind kind, const YAML::Mark &mark, YAML::anchor_t anchor)
    {
        if (m_open.size() >= limits::yamlDepth)
            throw YamlError(mark.line + 1, Tr::tr("Values are nested more than %1 deep.").arg(limits::yamlDepth));
        m_open.append({.node = {.kind = kind, .line = mark.line + 1}, .anchor = anchor});
    }

    void close()
    {
        Open done = m_open.takeLast();
        for (const YamlNode &map : std::as_const(done.merged)) {
            if (map.kind != YamlKind::Map)
                throw YamlError(map.line, Tr::tr("Only keys with values can be merged with <<."));
            for (const YamlNode &entry : map.children) {
                if (int &line = done.keyLines[plainYamlKey(entry.key)]; line == 0) {
                    line = entry.line;
                    done.node.children.append(entry);
                }
            }
        }
        add(done.node, done.anchor, done.size);
    }

    void add(YamlNode node, YAML::anchor_t anchor, qint64 size)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors.insert(anchor, {node, size});
        if (m_open.isEmpty()) {
            if (!m_root.isNull() && !node.isNull())
                throw YamlError(node.line, Tr::tr("A second document begins here. Keep one in each file."));
            if (!node.isNull())
                m_root = std::move(node);
            return;
        }
        Open &parent = m_open.last();
        parent.size += size;
        if (parent.node.kind == YamlKind::List)
            parent.node.children.append(std::move(node));
        else if (parent.key)
            addEntry(parent, *std::exchange(parent.key, std::nullopt), std::move(node));
        else
            parent.key = std::move(node);
    }

    static void addEntry(Open &map, const YamlNode &key, YamlNode value)
    {
        if (key.kind != YamlKind::Scalar)
            throw YamlError(key.line, Tr::tr("A key is missing. Put text with braces or brackets in quotes."));
        if (key.text == "<<") {
            map.merged += value.kind == YamlKind::List ? value.children : QList{value};
            return;
        }
        int &firstLine = map.keyLines[plainYamlKey(key.text)];
        if (firstLine != 0) {
            throw YamlError(key.line,
                            Tr::tr("The key \"%1\" was already given on line %2. Remove one of the two.")
                                .arg(key.text, QString::number(firstLine)));
        }
        firstLine = value.line = key.line;
        value.key = key.text;
        map.node.children.append(std::move(value));
    }

    YamlNode m_root;
    QList<Open> m_open;
    QHash<YAML::anchor_t, Anchored> m_anchors;
    int m_aliases = 0;
    qint64 m_aliasedSize = 0;
};

/// Text from a web page or a chat brings no-break spaces and code fences along. emitYaml() writes neither bare.
QString withoutPastedMarks(QString yaml)
{
    static const QRegularExpression fence("^```.*$", QRegularExpression::MultilineOption);
    return yaml.replace(QChar::Nbsp, ' ').remove(fence);
}

/// The first such line, or 0.
int lineIndentedWithTab(const QString &yaml)
{
    static const QRegularExpression indent(R"(^ *+\t[ \t]*+[^\s#])", QRegularExpression::MultilineOption);
    const qsizetype at = yaml.indexOf(indent);
    return at < 0 ? 0 : int(QStringView(yaml).first(at).count(u'\n')) + 1;
}

/// yaml-cpp leaves bare some text that it, or a reader that takes 2:1 for a number, would change.
bool needsYamlQuotes(const QString &text)
{
    const auto isSafe = [](QChar c) { return c.isLetterOrNumber() || QStringView(u" ._/+()[]-").contains(c); };
    return text.isEmpty() || !text.front().isLetterOrNumber() || text.back() == ' '
        || !std::all_of(text.begin(), text.end(), isSafe);
}

void emitYamlNode(YAML::Emitter &out, const YamlNode &node, int depth)
{
    if (node.kind == YamlKind::Scalar) {
        if (needsYamlQuotes(node.text))
            out << YAML::DoubleQuoted;
        out << node.text.toStdString();
        return;
    }
    const bool isMap = node.kind == YamlKind::Map;
    const auto isScalar = [](const YamlNode &child) { return child.kind == YamlKind::Scalar; };
    if (std::all_of(node.children.begin(), node.children.end(), isScalar) && (!isMap || depth > 2))
        out << YAML::Flow;
    out << (isMap ? YAML::BeginMap : YAML::BeginSeq);
    for (const YamlNode &child : node.children) {
        if (isMap)
            out << YAML::Key << child.key.toStdString() << YAML::Value;
        emitYamlNode(out, child, depth + 1);
    }
    out << (isMap ? YAML::EndMap : YAML::EndSeq);
}

} // namespace

const YamlNode *YamlNode::find(QLatin1String name) const
{
    for (const YamlNode &child : children) {
        if (child.key == name || (child.key.size() == name.size() && plainYamlKey(child.key) == name))
            return &child;
    }
    return nullptr;
}

const YamlNode &YamlNode::at(const char *name) const
{
    const YamlNode *child = find(QLatin1String(name));
    return child ? *child : *this;
}

QString plainYamlKey(const QString &key)
{
    return key.toLower().replace('-', '_').replace(' ', '_');
}

YamlNode parseYaml(const QString &yaml)
{
    // The scanner queues all the brackets of a line before the first event can stop it.
    constexpr qsizetype mostBrackets = 1'000'000;
    if (yaml.size() > limits::yamlBytes || yaml.count('[') + yaml.count('{') > mostBrackets)
        throw YamlError(
            1, Tr::tr("The text is past the limit of %1 MB or a million brackets.").arg(limits::yamlBytes >> 20));
    std::istringstream stream(withoutPastedMarks(yaml).toStdString());
    YamlBuilder builder;
    try {
        YAML::Parser parser(stream);
        // A stray token yields empty documents without end, so their number is bounded.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents > limits::yamlDepth)
                throw YamlError(1, Tr::tr("There is a stray comma or bracket outside any value."));
        }
    } catch (const YAML::Exception &fault) {
        if (const int line = lineIndentedWithTab(yaml); line > 0 && line <= fault.mark.line + 2)
            throw YamlError(line, Tr::tr("This line is indented with a tab, which YAML forbids. Use spaces."));
        throw YamlError(fault.mark.line + 1,
                        Tr::tr("This is not valid YAML (%1). Indent with spaces, and put text that has brackets, "
                               "braces or a colon in quotes.")
                            .arg(QString::fromStdString(fault.msg)));
    }
    return builder.root();
}

QString emitYaml(const YamlNode &root)
{
    YAML::Emitter out;
    emitYamlNode(out, root, 0);
    return QString::fromUtf8(out.c_str(), qsizetype(out.size())) + '\n';
}

} // namespace rackweave
