#include "model/core/files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace rackweave::testing {

class ManualTest : public QObject {
    Q_OBJECT

    static QFileInfoList pages() { return QDir(RACKWEAVE_SOURCE_DIR "/docs").entryInfoList({"*.md"}); }

    static QStringList captures(const QString &pattern, const QString &text)
    {
        const QRegularExpression form(pattern, QRegularExpression::MultilineOption);
        QStringList found;
        for (const QRegularExpressionMatch &match : form.globalMatch(text))
            found.append(match.captured(1));
        return found;
    }

private slots:
    void commandsRun_data()
    {
        QTest::addColumn<QString>("script");
        for (const QFileInfo &page : pages()) {
            const QStringList blocks = captures(R"(^ *```sh\n([\s\S]*?)^ *```)", readTextFile(page.filePath()));
            if (!blocks.isEmpty())
                QTest::newRow(qPrintable(page.fileName())) << blocks.join('\n');
        }
    }

    /// A page's sh blocks run as one script in an empty folder, and each command must succeed.
    void commandsRun()
    {
        QFETCH(QString, script);
        const QTemporaryDir folder;
        const QString setUp = R"(cd "$1"; PATH=$2:$PATH; export RACKWEAVE_CATALOG="$1/.catalog.yaml"; set -ex; )";
        const ProcessResult result =
            runProgram("sh", {"-c", setUp + script, "sh", folder.path(), QFileInfo(RACKWEAVE_CLI_PATH).path()});
        QVERIFY2(result.status == 0, qPrintable(result.err.right(900)));
    }

    void linksLeadSomewhere()
    {
        QStringList broken;
        for (const QFileInfo &page : pages() + QList{QFileInfo(RACKWEAVE_SOURCE_DIR "/README.md")}) {
            for (const QString &target : captures(R"(\]\(([^):#]+)[)#])", readTextFile(page.filePath()))) {
                if (!page.dir().exists(target))
                    broken.append(page.fileName() + ": " + target);
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(", ")));
    }

    void everyCommandAndExportIsListed()
    {
        const QString page = readTextFile(RACKWEAVE_SOURCE_DIR "/docs/command-line.md");
        const QStringList names =
            captures(R"(^  ([a-z][a-z-]*)[: ])", runCli({"help"}).out + runCli({"help", "export"}).out);
        QVERIFY(names.contains("design") && names.contains("cables"));
        for (const QString &name : names)
            QVERIFY2(page.contains(QRegularExpression('`' + name + "[` ]")), qPrintable(name));
    }
};

RACKWEAVE_TEST(ManualTest)

} // namespace rackweave::testing

#include "manualtest.moc"
