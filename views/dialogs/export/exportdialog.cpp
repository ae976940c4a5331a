#include "views/dialogs/export/exportdialog.h"

#include "views/document/document.h"
#include "views/document/jobs.h"
#include "views/document/prompts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackweave {
namespace {

/// Values worth offering; the field takes any other too, as the command line does.
QStringList suggestedValues(const Option &option, const Document &document)
{
    const auto namesIn = [](const auto &table) {
        QStringList names;
        for (const auto &row : table)
            names.append(row.name);
        return names;
    };
    if (option.valueName.contains('|'))
        return option.valueName.split('|');
    if (option.name == "fabric")
        return namesIn(document.plan().fabrics);
    if (option.name == "rack" || option.name == "racks")
        return namesIn(document.plan().racks);
    if (option.name == "status")
        return keywords<Status>();
    if (option.name == "stock")
        return document.catalog().labelStocks.keys();
    return {};
}

class ExportOptionsDialog : public QDialog {
public:
    ExportOptionsDialog(QWidget *parent, const Document &document, const QString &title, const QList<Option> &options)
        : QDialog(parent), m_layout(new QVBoxLayout(this))
    {
        setObjectName("exportOptions");
        setWindowTitle(title);
        setMinimumWidth(460);
        for (const Option &option : options) {
            if (!option.valueName.isEmpty())
                addValue(option, suggestedValues(option, document));
        }
        for (const Option &option : options) {
            if (option.valueName.isEmpty())
                addFlag(option);
        }
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("&Export…"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_layout->addStretch();
        m_layout->addWidget(buttons);
    }

    QMap<QString, QString> values() const
    {
        QMap<QString, QString> given;
        for (const QCheckBox *flag : findChildren<QCheckBox *>()) {
            if (flag->isChecked())
                given.insert(flag->objectName(), {});
        }
        for (const QComboBox *field : findChildren<QComboBox *>()) {
            if (const QString value = field->currentText().trimmed(); !value.isEmpty())
                given.insert(field->objectName(), value);
        }
        return given;
    }

private:
    void addFlag(const Option &option)
    {
        auto *flag = new QCheckBox(plainMenuText(option.help));
        flag->setObjectName(option.name);
        m_layout->addWidget(flag);
    }

    void addValue(const Option &option, const QStringList &suggestions)
    {
        auto *field = new QComboBox;
        field->setObjectName(option.name);
        field->setAccessibleName(option.help);
        field->setEditable(true);
        field->addItems(QStringList{QString()} + suggestions);
        QLabel *label = plainLabel(option.help);
        label->setWordWrap(true);
        m_layout->addWidget(label);
        m_layout->addWidget(field);
    }

    QVBoxLayout *m_layout;
};

QMap<QString, QString> askExportOptions(QWidget *parent, const Document &document, const Exporter &exporter)
{
    QList<Option> options = exporter.options;
    if (document.plan().fabrics.size() < 2)
        options.removeIf([](const Option &option) { return option.name == "fabric"; });
    if (options.isEmpty())
        return {};
    ExportOptionsDialog dialog(parent, document, exporter.title, options);
    if (dialog.exec() != QDialog::Accepted)
        throw Canceled();
    return dialog.values();
}

} // namespace

void exportInteractively(QWidget *parent, Document &document, const Exporter &exporter)
{
    ExportJob job{.plan = document.plan(), .catalog = document.catalog()};
    job.options = askExportOptions(parent, document, exporter);
    if (exporter.formats.isEmpty()) {
        job.path = askFolderPath(parent, document, exporter.title, exporter.kind);
    } else {
        job.path = askSavePath(parent, document, exporter.title, exporter.kind, exporter.formats);
        job.format = QFileInfo(job.path).suffix().toLower();
    }
    QStringList remarks;
    runJob(parent, exporter.title, [&](const Progress &progress) {
        job.progress = progress;
        remarks = exporter.write(job);
    });
    const QString done = Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(job.path));
    document.announce(done);
    if (!remarks.isEmpty())
        showNotice(parent, done + "\n\n" + remarks.join('\n'));
}

} // namespace rackweave
