#include "model/exchange/import/lists/listprofile.h"

#include "model/catalog/catalogfile.h"
#include "model/core/files.h"
#include "model/core/text.h"
#include "model/core/yamlfields.h"

#include <QDir>
#include <QRegularExpression>

namespace rackweave {
namespace {

template <typename Value> YamlCodec<QMap<QString, Value>> profileMapOf(const YamlCodec<Value> &codec)
{
    return {[=](const YamlNode &node) {
                if (node.kind != YamlNode::Kind::Map)
                    throw Error(Tr::tr("Lines like \"key: value\" belong here."));
                QMap<QString, Value> values;
                for (const YamlNode &entry : node.children)
                    values.insert(entry.key, atYamlNode(entry, [&] { return codec.read(entry); }));
                return values;
            },
            [=](const QMap<QString, Value> &values) {
                YamlNode map{YamlNode::Kind::Map};
                for (auto each = values.cbegin(); each != values.cend(); ++each) {
                    map.children.append(codec.write(each.value()));
                    map.children.last().key = each.key();
                }
                return map;
            }};
}

void describeProfile(YamlFields &fields, ListProfile &profile)
{
    const auto texts = yaml::listOf(yaml::text());
    const auto patterns = profileMapOf(yaml::finished(yaml::text(), [](const QString &pattern) {
        if (const QRegularExpression check = cellPattern(pattern); !check.isValid())
            throw Error(Tr::tr("This is no regular expression: %1.").arg(check.errorString()));
    }));
    fields.required("name", profile.name, yaml::word());
    fields.optional("title", profile.title, yaml::text());
    fields.optional("rows", profile.rows, yaml::oneOf<ListKind>());
    fields.optional("recognized_by", profile.recognizedBy, yaml::listOf(texts));
    fields.optional("unless", profile.unless, texts);
    fields.optional("columns", profile.columns, profileMapOf(texts));
    fields.optional("ignored", profile.ignored, texts);
    fields.optional("fixed", profile.fixed, profileMapOf(yaml::text()));
    fields.optional("patterns", profile.patterns, patterns);
    fields.optional("ports", profile.ports, patterns);
    fields.optional("words", profile.words, profileMapOf(profileMapOf(texts)));
    fields.optional("blank", profile.blank, texts);
    fields.optional("protocol", profile.protocol, yaml::maybe(yaml::oneOf<Protocol>()));
    fields.optional("quirks", profile.quirks, yaml::listOf(yaml::oneOf<Quirk>()));
    fields.optional("hint", profile.hint, yaml::text());
}

YamlCodec<ListProfiles> profilesCodec()
{
    return yaml::listOf(yaml::finished(yaml::record<ListProfile, describeProfile>(), [](ListProfile &profile) {
        for (const QString &field : profile.columns.keys() + profile.fixed.keys() + profile.patterns.keys())
            requireListField(profile.rows, field);
        for (const QString &kind : profile.ports.keys())
            parseKeyword<EndKind>(kind);
        profile.title = profile.title.isEmpty() ? profile.name : profile.title;
    }));
}

ListProfiles profilesInFile(const QString &path)
{
    return parseProfiles(readTextFile(path, limits::yamlBytes), path);
}

ListProfiles profilesInFolder(const QString &path)
{
    ListProfiles profiles;
    for (const QFileInfo &file : QDir(path).entryInfoList({"*.yaml"}, QDir::Files, QDir::Name))
        profiles += profilesInFile(file.filePath());
    return profiles;
}

QString userProfileFolder()
{
    return QFileInfo(userCatalogPath()).dir().filePath("import-profiles");
}

bool isProfilePath(const QString &text)
{
    return text.endsWith(".yaml", Qt::CaseInsensitive) || text.endsWith(".yml", Qt::CaseInsensitive);
}

} // namespace

template <> const QStringList &keywords<Quirk>()
{
    static const QStringList words{"own-list",          "no-header",        "several-ends",     "open-ends",
                                   "free-labels",       "nameless-devices", "units-as-on-rack", "one-rack",
                                   "numbered-adapters", "fixed-order"};
    return words;
}

template <> const QStringList &keywords<EndKind>()
{
    static const QStringList words{"unknown", "data", "inlet", "outlet", "console", "other", "date"};
    return words;
}

QRegularExpression cellPattern(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

ListProfiles parseProfiles(const QString &yaml, const QString &source)
{
    return readYaml(yaml, source, profilesCodec().read);
}

QString profilesToYaml(const ListProfiles &profiles)
{
    return emitYaml(profilesCodec().write(profiles));
}

const ListProfiles &builtInProfiles()
{
    static const ListProfiles builtIn = profilesInFolder(":/profiles");
    return builtIn;
}

const ListProfile &commonProfile(ListKind kind)
{
    return *std::ranges::find_if(builtInProfiles(),
                                 [&](const ListProfile &each) { return each.isCommon() && each.rows == kind; });
}

ListProfiles loadProfiles()
{
    return profilesInFolder(userProfileFolder()) + builtInProfiles();
}

ListProfiles profilesCalled(const QString &nameOrPath)
{
    if (isProfilePath(nameOrPath))
        return profilesInFile(nameOrPath);
    const QString name = nameOrPath.trimmed().toLower();
    ListProfiles called;
    QStringList names;
    for (const ListProfile &profile : loadProfiles()) {
        names.append(profile.name);
        if (profile.name == name)
            called.append(profile);
    }
    names.removeDuplicates();
    if (called.isEmpty())
        throw Error(Tr::tr("There is no profile \"%1\". The profiles are: %2.").arg(nameOrPath, names.join(", ")));
    return called;
}

QString saveProfiles(ListProfiles profiles, const QString &nameOrPath)
{
    static const QRegularExpression plainName(R"(^[\p{L}\d][\p{L}\d _-]{0,63}$)");
    const bool isPath = isProfilePath(nameOrPath);
    const QString title = isPath ? QFileInfo(nameOrPath).completeBaseName() : nameOrPath.trimmed();
    const QString name = title.toLower();
    if (!title.contains(plainName))
        throw Error(
            Tr::tr("\"%1\" cannot name a profile. Use up to 64 letters, digits, spaces and dashes.").arg(title));
    if (std::ranges::count(builtInProfiles(), name, &ListProfile::name) > 0)
        throw Error(Tr::tr("A built-in profile is named %1 already. Choose a different name.").arg(name));
    for (ListProfile &profile : profiles) {
        profile.name = name;
        profile.title = title;
    }
    const QByteArray bytes = profilesToYaml(profiles).toUtf8();
    if (isPath) {
        writeFile(nameOrPath, bytes);
        return nameOrPath;
    }
    QString path = QDir(userProfileFolder()).filePath(name + ".yaml");
    QDir().mkpath(userProfileFolder());
    rewriteFile(path, bytes);
    return path;
}

} // namespace rackweave
