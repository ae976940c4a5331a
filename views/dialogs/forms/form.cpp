#include "views/dialogs/forms/form.h"

#include "views/dialogs/forms/fieldeditor.h"
#include "views/document/prompts.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace rackweave {
namespace {

void setYamlLines(YamlNode &node, int line)
{
    node.line = line;
    for (YamlNode &child : node.children)
        setYamlLines(child, line);
}

QLabel *headingLabel(const QString &text, bool isFirst, QWidget *parent)
{
    QLabel *label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setContentsMargins(0, isFirst ? 0 : 8, 0, 0);
    return label;
}

} // namespace

void storeTraced(YamlNode &record, const QString &key, YamlNode value, QWidget *editor, FormTrail &trail)
{
    trail.append(editor);
    setYamlLines(value, int(trail.size()));
    setValueAt(record, key, value);
    if (value.isNull() && !key.contains('.')) {
        value.key = key;
        record.children.append(value);
    }
}

Form::Form(const QList<FormField> &fields, std::function<void()> edited, int columns)
    : m_edited(std::move(edited)), m_columns(columns), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(5);
    m_grid->setAlignment(Qt::AlignTop);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(2 * column + 1, 1);
    for (const FormField &field : fields)
        addEntry(field);
    arrange();
}

void Form::addEntry(const FormField &field)
{
    Entry entry{field};
    if (field.kind == FormField::Kind::Heading) {
        entry.editor = headingLabel(field.label, m_entries.isEmpty(), this);
    } else if (!field.members.isEmpty()) {
        entry.editor = entry.list =
            field.kind == FormField::Kind::Table ? makeRecordTable(field, m_edited) : makeRecordTabs(field, m_edited);
        entry.editor->setParent(this);
        entry.editor->setObjectName(field.key);
    } else {
        entry.editor = makeFieldEditor(field, this, [this, field](QWidget *editor) {
            setValueAt(m_record, field.key, fieldValue(field, editorText(field, editor)));
            updateShown();
            m_edited();
        });
        QLabel *label = plainLabel(field.kind == FormField::Kind::Flag ? QString() : field.label, this);
        label->setToolTip(entry.editor->toolTip());
        entry.label = label;
    }
    m_entries.append(entry);
}

void Form::setValue(const YamlNode &record)
{
    m_record = record;
    for (const Entry &entry : std::as_const(m_entries)) {
        const YamlNode value = valueAt(record, entry.field.key);
        if (entry.list)
            entry.list->setRecords(value.children);
        else if (entry.label)
            setEditorText(entry.field, entry.editor, fieldText(value));
    }
    updateShown();
}

void Form::store(YamlNode &record, FormTrail *trail) const
{
    for (const Entry &entry : m_entries) {
        const QString &key = entry.field.key;
        if (key.isEmpty())
            continue;
        if (!entry.shown) {
            setValueAt(record, key, {});
        } else if (entry.list) {
            const QList<YamlNode> records = entry.list->records(trail);
            setValueAt(record, key, records.isEmpty() ? YamlNode{} : YamlNode{YamlNode::Kind::List, {}, records});
        } else if (trail) {
            storeTraced(record, key, valueAt(m_record, key), entry.editor, *trail);
        } else {
            setValueAt(record, key, valueAt(m_record, key));
        }
    }
}

YamlNode Form::value(FormTrail *trail) const
{
    YamlNode record = m_record;
    record.kind = YamlNode::Kind::Map;
    store(record, trail);
    return record;
}

void Form::updateShown()
{
    bool changed = false;
    for (Entry &entry : m_entries) {
        const bool shown = !entry.field.isShown || entry.field.isShown(m_record);
        changed = std::exchange(entry.shown, shown) != shown || changed;
    }
    if (changed)
        arrange();
}

void Form::arrange()
{
    while (QLayoutItem *item = m_grid->takeAt(0))
        delete item;
    int cell = 0;
    for (const Entry &entry : std::as_const(m_entries)) {
        entry.editor->setVisible(entry.shown);
        if (entry.label)
            entry.label->setVisible(entry.shown);
        if (!entry.shown)
            continue;
        const int span = entry.field.wide ? m_columns : 1;
        cell += (span - cell % span) % span;
        const int row = cell / m_columns;
        const int column = 2 * (cell % m_columns);
        const int labelColumns = entry.label ? 1 : 0;
        if (entry.label)
            m_grid->addWidget(entry.label, row, column);
        m_grid->addWidget(entry.editor, row, column + labelColumns, 1, 2 * span - labelColumns);
        cell += span;
    }
}

QWidget *scrolled(QWidget *content)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->addWidget(content);
    layout->addStretch();
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

} // namespace rackweave
