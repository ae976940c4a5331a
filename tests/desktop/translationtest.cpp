#include "tests/desktop/shownwindow.h"

#include "model/core/files.h"
#include "model/core/language.h"
#include "model/storage/planfile.h"

#include <QDir>
#include <QMenuBar>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rackweave::testing {

class TranslationTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        /// One for each plural form.
        QStringList translations;
        bool finished = false;
    };

    static QList<Message> readMessages(const QString &path)
    {
        QList<Message> messages;
        QXmlStreamReader xml(readFile(path));
        bool plural = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                plural = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                messages.append({xml.readElementText()});
            else if (xml.name() == u"translation")
                messages.last().finished = !xml.attributes().hasAttribute("type");
            if (xml.name() == QLatin1String(plural ? "numerusform" : "translation"))
                messages.last().translations.append(xml.readElementText());
        }
        return messages;
    }

    static QSet<QString> placeholders(const QString &text)
    {
        static const QRegularExpression placeholder(R"(%L?(\d|n))");
        QSet<QString> found;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
            found.insert(match.captured(1));
        return found;
    }

    static ProcessResult runFrenchCli(const QStringList &arguments)
    {
        return runProgram("env", QStringList{"LC_ALL=fr_FR.UTF-8", RACKWEAVE_CLI_PATH} + arguments);
    }

private slots:
    void cleanup() { installLanguage(); }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : availableLanguages().mid(1))
            QTest::newRow(qPrintable(language)) << language;
    }

    /// To mend it, build the target update-translations and translate what is new.
    void everyStringIsTranslated()
    {
        QFETCH(QString, language);
        const QDir source(RACKWEAVE_SOURCE_DIR);
        const QString file = "rackweave_" + language + ".ts";
        writeFile(file, readFile(source.filePath("translations/" + file)));
        const ProcessResult update = runProgram(RACKWEAVE_LUPDATE_PATH,
                                                {"-no-obsolete", "-I", source.path(), source.filePath("app"),
                                                 source.filePath("model"), source.filePath("views"), "-ts", file});
        QCOMPARE(update.status, 0);
        QCOMPARE(update.err, "");

        const QList<Message> messages = readMessages(file);
        QVERIFY(messages.size() > 1000);
        QStringList faults;
        for (const Message &message : messages) {
            const auto isWhole = [&](const QString &text) {
                return !text.isEmpty() && placeholders(text) == placeholders(message.source);
            };
            if (!message.finished || !std::all_of(message.translations.begin(), message.translations.end(), isWhole))
                faults.append(message.source);
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable(QString::number(faults.size()) + " missing or faulty:\n" + faults.mid(0, 9).join('\n')));
    }

    void englishHasPlurals()
    {
        QCOMPARE(Tr::tr("%Ln switch(es)", nullptr, 1), "1 switch");
        QCOMPARE(Tr::tr("%Ln switch(es)", nullptr, 2), "2 switches");
    }

    void theFrenchWindowFitsALaptop()
    {
        installLanguage("fr");
        ShownWindow window(handMadePlan());
        window.showTable("cableTable");
        QCOMPARE(window.menuBar()->actions().first()->iconText(), "Fichier");
        QCOMPARE(window.size(), QSize(1366, 730));
    }

    void theCommandLineSpeaksFrenchButItsListsDoNot()
    {
        savePlan(handMadePlan(), "a.rackweave");
        QVERIFY(runFrenchCli({"help"}).out != runCli({"help"}).out);
        for (const QString kind : {"cables", "devices", "racks"}) {
            QCOMPARE(runCli({"export", kind, "a.rackweave", "-o", "en.csv"}).status, 0);
            QCOMPARE(runFrenchCli({"export", kind, "a.rackweave", "-o", "fr.csv"}).status, 0);
            QCOMPARE(readTextFile("fr.csv"), readTextFile("en.csv"));
        }
    }
};

RACKWEAVE_TEST(TranslationTest)

} // namespace rackweave::testing

#include "translationtest.moc"
