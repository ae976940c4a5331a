#include "views/dialogs/analysis/patternpicker.h"

#include "views/document/jobs.h"
#include "views/document/prompts.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace rackweave {

PatternPicker::PatternPicker()
    : m_pattern(new QComboBox), m_grid(new QLineEdit), m_from(new QComboBox), m_to(new QComboBox),
      m_file(new QPushButton(Tr::tr("Choose File…")))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [row](QWidget *field, const QString &name, const QString &caption) {
        field->setObjectName(name);
        field->setAccessibleName(caption);
        field->setToolTip(caption);
        row->addWidget(field, 1);
    };
    add(m_pattern, "pattern", Tr::tr("Traffic pattern"));
    add(m_grid, "grid", Tr::tr("The sizes of the grid, such as 8x8x4"));
    add(m_from, "fromLeaf", Tr::tr("The sending leaf"));
    add(m_to, "toLeaf", Tr::tr("The receiving leaf"));
    add(m_file, "matrixFile",
        Tr::tr("A list with the columns from, to and amount, or a square with a row for each sender"));
    // A label's mnemonic passes over a widget that takes no focus.
    setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_pattern);
    for (int index = 0; index < keywords<Pattern>().size(); ++index)
        m_pattern->addItem(displayName(Pattern(index)));
    m_grid->setPlaceholderText(Tr::tr("Grid: automatic"));
    m_file->setAutoDefault(false);
    showFields();

    connect(m_pattern, &QComboBox::currentIndexChanged, this, [this] {
        showFields();
        emit changed();
    });
    connect(m_grid, &QLineEdit::textChanged, this, &PatternPicker::changed);
    connect(m_from, &QComboBox::currentIndexChanged, this, &PatternPicker::changed);
    connect(m_to, &QComboBox::currentIndexChanged, this, &PatternPicker::changed);
    connect(m_file, &QPushButton::clicked, this, [this] { guarded(this, [this] { chooseMatrix(); }); });
}

void PatternPicker::setLeaves(const QStringList &names)
{
    for (QComboBox *end : {m_from, m_to}) {
        const QSignalBlocker quiet(end);
        end->clear();
        end->addItem(end == m_from ? Tr::tr("From the fullest") : Tr::tr("To the slowest to reach"));
        for (const QString &name : names)
            end->addItem(name, name);
    }
    showFields();
}

TrafficRequest PatternPicker::request() const
{
    TrafficRequest request{pattern(), {}, m_from->currentData().toString(), m_to->currentData().toString()};
    if (pattern() == Pattern::NearestNeighbor && !m_grid->text().trimmed().isEmpty())
        request.grid = parseGrid(m_grid->text());
    if (pattern() == Pattern::Matrix)
        request.matrix = m_matrix;
    return request;
}

Pattern PatternPicker::pattern() const
{
    return Pattern(m_pattern->currentIndex());
}

void PatternPicker::chooseMatrix()
{
    const QString path = askOpenPath(this, Tr::tr("Open a Traffic Matrix"), {"csv", "xlsx"});
    runJob(this, Tr::tr("Reading the matrix"), [&](const Progress &) { m_matrix = readTrafficMatrix(path); });
    m_file->setText(plainMenuText(QFileInfo(path).fileName()));
    emit changed();
}

void PatternPicker::showFields()
{
    m_grid->setVisible(pattern() == Pattern::NearestNeighbor);
    m_from->setVisible(pattern() == Pattern::LeafToLeaf && m_from->count() > 0);
    m_to->setVisible(pattern() == Pattern::LeafToLeaf && m_to->count() > 0);
    m_file->setVisible(pattern() == Pattern::Matrix);
}

} // namespace rackweave
