#pragma once

#include "model/core/keywords.h"
#include "model/core/length.h"
#include "model/core/ratio.h"
#include "model/core/yamlnode.h"

#include <functional>
#include <optional>

namespace rackweave {

/// How one kind of value is read from YAML and written to it.
template <typename Value> struct YamlCodec {
    std::function<Value(const YamlNode &)> read;
    std::function<YamlNode(const Value &)> write;
};

/// The keys of a struct. One function lists them, for reading and writing alike.
class YamlFields {
public:
    /// Writes, unless there is a map to read.
    explicit YamlFields(const YamlNode *map = nullptr) : m_source(map) {}

    /// A key that is absent or empty leaves the value as it is.
    template <typename Value> void optional(const char *key, Value &value, const YamlCodec<Value> &codec)
    {
        if (!m_source)
            append(key, codec.write(value));
        else if (const YamlNode *node = m_source->find(QLatin1String(key)); node && !node->isNull())
            value = atYamlNode(*node, [&] { return codec.read(*node); });
    }

    template <typename Value> void required(const char *key, Value &value, const YamlCodec<Value> &codec)
    {
        optional(key, value, codec);
        if (m_source && value == Value{})
            refuseMissing(key);
    }

    const YamlNode &written() const { return m_written; }

private:
    void append(const char *key, YamlNode node);
    [[noreturn]] void refuseMissing(const char *key) const;

    const YamlNode *m_source;
    YamlNode m_written{YamlNode::Kind::Map};
};

QString missingKeyMessage(const QString &key);

namespace yaml {

/// A list or a map here is an Error.
const QString &scalarOf(const YamlNode &node);
/// Refuses anything but a map whose keys are all among those of `known`.
void requireKnownKeys(const YamlNode &node, const YamlNode &known);
YamlNode withoutDefaults(const YamlNode &map, const YamlNode &defaults);

/// A value that is written as one piece of text.
template <typename Value, typename Parse, typename Format> YamlCodec<Value> scalar(Parse parse, Format format)
{
    return {[=](const YamlNode &node) { return parse(scalarOf(node)); },
            [=](const Value &value) { return YamlNode::scalar(format(value)); }};
}

YamlCodec<QString> text();
/// A catalog id or other word whose letter case does not matter.
YamlCodec<QString> word();
/// Also reads yes and no.
YamlCodec<bool> flag();
/// A switch between two words, such as "free" and "uplinks".
YamlCodec<bool> either(const char *off, const char *on);
/// `unit` is a pattern for what people may type after the number.
YamlCodec<int> whole(int least, int most, const char *unit = "");
YamlCodec<double> decimal(double least, double most, const char *unit = "");
YamlCodec<int> gigabits(int least);
/// Reads any unit, and meters where none is given.
YamlCodec<Length> length();
YamlCodec<Ratio> ratio();

template <typename Enum> YamlCodec<Enum> oneOf()
{
    return scalar<Enum>(parseKeyword<Enum>, keyword<Enum>);
}

template <typename Value> YamlCodec<std::optional<Value>> maybe(const YamlCodec<Value> &codec)
{
    return {codec.read, [=](const std::optional<Value> &value) { return value ? codec.write(*value) : YamlNode{}; }};
}

/// A lone item counts as a list of one.
template <typename Value> YamlCodec<QList<Value>> listOf(const YamlCodec<Value> &codec)
{
    return {[=](const YamlNode &node) {
                if (node.kind != YamlNode::Kind::List)
                    return QList<Value>{codec.read(node)};
                QList<Value> values;
                for (const YamlNode &item : node.children)
                    values.append(atYamlNode(item, [&] { return codec.read(item); }));
                return values;
            },
            [=](const QList<Value> &values) {
                YamlNode list{YamlNode::Kind::List};
                for (const Value &value : values)
                    list.children.append(codec.write(value));
                return list;
            }};
}

/// A struct whose keys `Describe` lists. Unknown keys are refused, and defaults are not written.
template <typename Value, void (*Describe)(YamlFields &, Value &)> YamlCodec<Value> record()
{
    static const auto allKeys = [](Value value) {
        YamlFields fields;
        Describe(fields, value);
        return fields.written();
    };
    static const YamlNode defaults = allKeys({});
    return {[](const YamlNode &node) {
                requireKnownKeys(node, defaults);
                Value value;
                YamlFields fields(&node);
                Describe(fields, value);
                return value;
            },
            [](const Value &value) { return withoutDefaults(allKeys(value), defaults); }};
}

/// `finish` completes a value that was read, or refuses it.
template <typename Value, typename Finish> YamlCodec<Value> finished(const YamlCodec<Value> &codec, Finish finish)
{
    return {[read = codec.read, finish](const YamlNode &node) {
                Value value = read(node);
                finish(value);
                return value;
            },
            codec.write};
}

} // namespace yaml
} // namespace rackweave
