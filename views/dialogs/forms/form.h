#pragma once

#include "views/dialogs/forms/formfield.h"

#include <QPointer>
#include <QWidget>

class QGridLayout;

namespace rackweave {

/// The editors behind a tree of values: a node's `line` is its editor's place here, from 1.
/// That is how the reader's error at a line finds the field to mark.
using FormTrail = QList<QPointer<QWidget>>;

/// Puts `value` under `key` with the line of `editor`. An empty value is there too, so that it can be missed.
void storeTraced(YamlNode &record, const QString &key, YamlNode value, QWidget *editor, FormTrail &trail);

/// An editor of a list of records, with a button that adds one.
class RecordList : public QWidget {
public:
    using QWidget::QWidget;
    virtual void setRecords(const QList<YamlNode> &records) = 0;
    virtual QList<YamlNode> records(FormTrail *trail) const = 0;
};

RecordList *makeRecordTable(const FormField &field, const std::function<void()> &edited);
RecordList *makeRecordTabs(const FormField &field, const std::function<void()> &edited);

/// Labeled editors for some keys of one record.
class Form : public QWidget {
public:
    Form(const QList<FormField> &fields, std::function<void()> edited, int columns = 2);

    void setValue(const YamlNode &record);
    /// Writes its own keys. A value that was not edited stays exactly as it was given.
    void store(YamlNode &record, FormTrail *trail = nullptr) const;
    /// The record that was given, with the edits.
    YamlNode value(FormTrail *trail = nullptr) const;

private:
    struct Entry {
        FormField field;
        QWidget *label = nullptr;
        QWidget *editor = nullptr;
        RecordList *list = nullptr;
        bool shown = true;
    };

    void addEntry(const FormField &field);
    void updateShown();
    void arrange();

    QList<Entry> m_entries;
    /// Hidden fields keep their values here.
    YamlNode m_record;
    std::function<void()> m_edited;
    int m_columns;
    QGridLayout *m_grid;
};

/// The widget in a frameless scroll area, at the top.
QWidget *scrolled(QWidget *content);

} // namespace rackweave
