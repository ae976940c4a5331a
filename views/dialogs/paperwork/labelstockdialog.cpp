#include "views/dialogs/paperwork/labelstockdialog.h"

#include "model/catalog/catalogfile.h"
#include "model/catalog/catalogyaml.h"
#include "views/dialogs/catalog/catalogdraft.h"
#include "views/dialogs/catalog/catalogfields.h"
#include "views/dialogs/forms/formdialog.h"
#include "views/dialogs/paperwork/pageview.h"
#include "views/document/document.h"
#include "views/drawing/labels/labelpages.h"

#include <QBoxLayout>

#include <algorithm>

namespace rackweave {
namespace {

QList<FormField> ownStockFields()
{
    const QList<CatalogSection> sections = catalogSections({});
    return std::find_if(sections.begin(), sections.end(),
                        [](const CatalogSection &each) { return each.key == "labels"; })
        ->fields;
}

class LabelStockDialog : public FormDialog {
public:
    LabelStockDialog(QWidget *parent, const LabelStock &start)
        : FormDialog(parent, "labelStock", Tr::tr("Your Own Label Stock"), ownStockFields()),
          m_view(new PageView), m_entry{"labels", start.key}
    {
        if (!m_draft.isOwn(m_entry)) {
            LabelStock copy = start;
            static_cast<Product &>(copy) = {.key = "my-labels", .name = Tr::tr("My labels")};
            Catalog alone;
            alone.labelStocks.insert(copy.key, copy);
            m_entry = m_draft.add("labels", valueAt(catalogToNode(alone), "labels").item(0));
        }
        auto *beside = new QHBoxLayout;
        layout()->removeWidget(m_form);
        beside->addWidget(m_form);
        beside->addWidget(m_view, 1);
        static_cast<QBoxLayout *>(layout())->insertLayout(0, beside, 1);
        setValue(m_draft.entry(m_entry));
    }

    QString askAndSave()
    {
        QString key;
        const bool saved = ask([&](const YamlNode &record) {
            CatalogDraft draft = m_draft;
            key = stockIn(draft, record).key;
            draft.save();
        });
        if (!saved)
            throw Canceled();
        return key;
    }

protected:
    void refresh() override
    {
        FormTrail trail;
        const YamlNode record = m_form->value(&trail);
        const std::optional<FormFault> fault = faultOf([&] {
            CatalogDraft draft = m_draft;
            const LabelJob job{.run = LabelRun({}, LabelSubject::Cables),
                               .settings = LabelSettings{},
                               .stock = stockIn(draft, record)};
            const Pages blank{.size = labelTestPage(job).size, .count = 1, .paint = [](QPainter &, int) {}};
            m_view->setPage(blank, 0, [job](QPainter &painter) { paintLabelStock(painter, job); });
        });
        if (fault)
            m_status->showFault(*fault, trail);
        else
            m_status->showNote(Tr::tr("Lengths take a unit, such as 25.4 mm or 1 in."));
    }

private:
    LabelStock stockIn(CatalogDraft &draft, const YamlNode &record) const
    {
        const EntryKey key = draft.set(m_entry, record);
        LabelStock stock = draft.catalog().labelStock(key.id);
        validateLabelStock(stock);
        return stock;
    }

    PageView *m_view;
    CatalogDraft m_draft;
    EntryKey m_entry;
};

} // namespace

QString askOwnLabelStock(QWidget *parent, Document &document, const LabelStock &start)
{
    QString key = LabelStockDialog(parent, start).askAndSave();
    document.setCatalog(loadCatalog());
    return key;
}

} // namespace rackweave
