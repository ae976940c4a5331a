#include "app/cli/command.h"
#include "model/core/files.h"

#include <QDir>

namespace rackweave {
namespace {

int runExample(const Invocation &call)
{
    QMap<QString, QString> briefs;
    for (const QFileInfo &file : QDir(":/examples").entryInfoList({"*.yaml"}))
        briefs.insert(file.completeBaseName(), readTextFile(file.filePath()));

    if (call.arguments.isEmpty()) {
        if (call.has("output"))
            throw Error(Tr::tr("Name one of the examples: %1.").arg(briefs.keys().join(", ")));
        QList<QStringList> rows;
        // Each begins with a comment that says what it shows.
        for (const QString &name : briefs.keys())
            rows.append({name, briefs[name].section('\n', 0, 0).section('#', 1).trimmed()});
        printLine(alignColumns(rows));
        return 0;
    }
    const QString brief = briefs.value(call.arguments[0].toLower());
    if (brief.isEmpty()) {
        throw Error(Tr::tr("There is no example \"%1\". The examples are: %2.")
                        .arg(call.arguments[0], briefs.keys().join(", ")));
    }
    if (call.has("output"))
        writeFile(call.required("output"), brief.toUtf8());
    else
        printLine(brief.trimmed());
    return 0;
}

} // namespace

Command exampleCommand()
{
    return {"example",
            Tr::tr("List the example briefs, or write one out."),
            {"[NAME]"},
            {outputOption("BRIEF")},
            runExample};
}

} // namespace rackweave
