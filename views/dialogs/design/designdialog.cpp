#include "views/dialogs/design/designdialogs.h"

#include "model/cabling/mating.h"
#include "model/core/files.h"
#include "model/core/limits.h"
#include "model/design/brieffile.h"
#include "model/design/planbrief.h"
#include "views/dialogs/design/briefeditor.h"
#include "views/dialogs/design/countspanel.h"
#include "views/document/document.h"
#include "views/document/jobs.h"
#include "views/document/latestjob.h"
#include "views/document/prompts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace rackweave {
namespace {

constexpr auto starterBrief = "hosts:\n"
                              "  - names: node[001-064]\n"
                              "fabrics:\n"
                              "  - name: ib\n"
                              "    switch: nvidia-qm8700\n"
                              "    blocking: \"1:1\"\n";

class DesignDialog : public QDialog {
public:
    DesignDialog(QWidget *parent, Document &document)
        : QDialog(parent), m_document(document), m_types(availableTypes(document.plan(), document.catalog())),
          m_editor(new BriefEditor(m_types, [this] { recount(); })), m_counts(new CountsPanel),
          m_status(new FormStatus), m_job(new LatestJob(this))
    {
        setObjectName("designDialog");
        setWindowTitle(Tr::tr("Design a Cluster"));
        auto *columns = new QHBoxLayout;
        columns->addWidget(m_editor, 1);
        columns->addWidget(m_counts);
        auto *bottom = new QHBoxLayout;
        addFileButtons(*bottom);
        bottom->addWidget(makeDesignButtons(), 1);
        auto *layout = new QVBoxLayout(this);
        layout->addLayout(columns, 1);
        layout->addWidget(m_status);
        layout->addLayout(bottom);
        resize(1120, 690);
        connect(m_job, &LatestJob::failed, this, [this](const QString &message) { m_status->showFault({message}); });

        const QString brief = currentBriefText(document.plan());
        m_editor->setText(brief.isEmpty() ? starterBrief : brief);
        m_keptText = m_editor->text();
    }

    void reject() override
    {
        guarded(this, [this] {
            confirmDiscard();
            QDialog::reject();
        });
    }

private:
    QPushButton *makeButton(const QString &name, const QString &text, const std::function<void()> &action)
    {
        auto *button = new QPushButton(text, this);
        button->setObjectName(name);
        button->setAutoDefault(false);
        if (action)
            connect(button, &QPushButton::clicked, this, [this, action] { guarded(this, action); });
        return button;
    }

    void addFileButtons(QHBoxLayout &row)
    {
        QPushButton *examples = makeButton("examples", Tr::tr("E&xamples"), {});
        auto *menu = new QMenu(examples);
        for (const QFileInfo &file : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
            menu->addAction(file.baseName(), this,
                            [this, path = file.filePath()] { guarded(this, [&] { load(path); }); });
        }
        examples->setMenu(menu);
        row.addWidget(examples);
        row.addWidget(makeButton("openBrief", Tr::tr("&Open Brief…"), [this] {
            load(askOpenPath(this, Tr::tr("Open a Brief"), {"yaml", "yml"}));
        }));
        row.addWidget(makeButton("saveBrief", Tr::tr("&Save Brief…"), [this] {
            const QString path = askSavePath(this, m_document, Tr::tr("Save the Brief"), {}, {"yaml", "yml"});
            writeFile(path, m_editor->text().toUtf8());
            m_keptText = m_editor->text();
        }));
    }

    QWidget *makeDesignButtons()
    {
        const Plan &plan = m_document.plan();
        const bool canGrow = !plan.racks.isEmpty() || !plan.devices().isEmpty();
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton *usual =
            makeButton("accept", canGrow ? Tr::tr("&Grow the Plan") : Tr::tr("&Design", "verb, on a button"),
                       [this] { design(false); });
        buttons->addButton(usual, QDialogButtonBox::AcceptRole);
        usual->setDefault(true);
        if (canGrow) {
            usual->setToolTip(Tr::tr("Keeps the gear, cables and ids that are there, and adds what is missing."));
            QPushButton *replace = makeButton("replace", Tr::tr("&Replace the Plan"), [this] { design(true); });
            replace->setToolTip(Tr::tr("Designs afresh. Prices, cabling rules and revisions stay."));
            buttons->addButton(replace, QDialogButtonBox::AcceptRole);
        }
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return buttons;
    }

    void confirmDiscard()
    {
        if (m_editor->text() != m_keptText)
            askChoice(this, Tr::tr("The brief has changes that are neither designed nor saved."),
                      {Tr::tr("&Discard Them")});
    }

    void load(const QString &path)
    {
        const QString text = readTextFile(path, limits::yamlBytes);
        confirmDiscard();
        m_editor->setText(text);
        m_keptText = m_editor->text();
    }

    void recount()
    {
        m_job->start([this, draft = m_editor->draft(m_trail), types = m_types](const Progress &) {
            QList<FabricCounts> counts;
            const std::optional<FormFault> fault = faultOf([&] { counts = countBrief(draft.read(types), types); });
            return [=, this] {
                showOutcome(fault);
                if (!fault)
                    m_counts->setCounts(counts);
            };
        });
    }

    /// The last good counts stay in sight, grayed, so that they do not flicker while a value is half typed.
    void showOutcome(const std::optional<FormFault> &fault)
    {
        const int line = fault && m_editor->isTextNewer() ? fault->line : 0;
        m_editor->markLine(line);
        m_counts->setEnabled(!fault);
        if (line > 0)
            m_status->showFault({Tr::tr("Line %1: %2").arg(QString::number(line), fault->message)});
        else if (fault)
            m_status->showFault(*fault, m_trail);
        else
            m_status->showNote({});
    }

    void design(bool replace)
    {
        m_job->stop();
        const std::optional<FormFault> fault = faultOf([&] { apply(m_editor->draft(m_trail).read(m_types), replace); });
        if (fault) {
            showOutcome(fault);
            m_status->reveal();
            return;
        }
        const Plan &plan = m_document.plan();
        m_document.announce(Tr::tr("The plan has %1 racks and %2 cables.")
                                .arg(QLocale().toString(plan.racks.size()), QLocale().toString(plan.cables.size())));
        accept();
    }

    void apply(const Brief &brief, bool replace)
    {
        if (const int lost = replace ? countPastPlanning(m_document.plan()) : 0; lost > 0) {
            askChoice(this,
                      Tr::tr("A new design drops %n existing, ordered or installed item(s): racks, devices and cables.",
                             nullptr, lost),
                      {Tr::tr("&Replace the Plan")});
        }
        Catalog catalog = m_types;
        if (replace)
            catalog.merge(m_document.catalog());
        const bool isNew = replace || m_document.plan().devices().isEmpty();
        const QString text = m_editor->text();
        withConsent(this, [&](Consent consent) {
            runEdit(this, m_document, isNew ? Tr::tr("Design") : Tr::tr("Grow"),
                    [&](Plan &plan, const Progress &progress) {
                        plan = designPlan(brief, catalog, replace ? withoutGear(plan) : plan, consent, progress);
                        plan.brief = text;
                    });
        });
    }

    Document &m_document;
    const Catalog m_types;
    BriefEditor *m_editor;
    CountsPanel *m_counts;
    FormStatus *m_status;
    LatestJob *m_job;
    FormTrail m_trail;
    /// The brief as it was last opened or saved.
    QString m_keptText;
};

} // namespace

void showDesignDialog(QWidget *parent, Document &document)
{
    DesignDialog(parent, document).exec();
}

} // namespace rackweave
