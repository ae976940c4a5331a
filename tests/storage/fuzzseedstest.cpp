#include "model/core/files.h"
#include "tests/storage/fuzztargets.h"
#include "tests/support/testing.h"

#include <QDir>

namespace rackweave::testing {

/// Replays the fuzzers' seeds, among which is every input that once showed a fault.
class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void seeds_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString &target : fuzzTargets().keys()) {
            const QFileInfoList files =
                QDir(RACKWEAVE_SOURCE_DIR "/tests/fuzz/seeds/" + target).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo &file : files)
                QTest::newRow(qPrintable(target + '/' + file.fileName())) << target << file.filePath();
        }
    }

    /// A seed is accepted, unless its name begins with "bad".
    void seeds()
    {
        QFETCH(QString, target);
        QFETCH(QString, path);
        const QString refusal = errorOf([&] { fuzzTargets()[target](readFile(path)); });
        QVERIFY2(refusal.isEmpty() != QFileInfo(path).fileName().startsWith("bad"), qPrintable(refusal));
    }
};

RACKWEAVE_TEST(FuzzSeedsTest)

} // namespace rackweave::testing

#include "fuzzseedstest.moc"
