#pragma once

#include "tests/support/testing.h"
#include "tests/support/windowdriver.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace rackweave::testing {

/// The visible widget of that object name; `index` counts among several.
template <typename Widget = QWidget> Widget *shown(const QWidget &dialog, const QString &name, int index = 0)
{
    QList<Widget *> found = dialog.findChildren<Widget *>(name);
    found.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    return found.value(index);
}

/// Types over a field's text, or picks the choice that has this value.
inline void fillIn(const QWidget &dialog, const QString &key, const QString &text, int index = 0)
{
    auto *box = shown<QComboBox>(dialog, key, index);
    if (box && !box->isEditable()) {
        QVERIFY2(box->findData(text) >= 0, qPrintable(text));
        box->setCurrentIndex(box->findData(text));
        return;
    }
    auto *line = box ? box->lineEdit() : shown<QLineEdit>(dialog, key, index);
    QVERIFY2(line, qPrintable(key));
    line->selectAll();
    QTest::keyClick(line, Qt::Key_Delete);
    QTest::keyClicks(line, text);
}

inline void clickNamed(const QWidget &dialog, const QString &name)
{
    auto *button = shown<QAbstractButton>(dialog, name);
    QVERIFY2(button && button->isEnabled(), qPrintable(name));
    button->click();
}

inline QString labelText(const QWidget &dialog, const QString &name)
{
    const auto *label = shown<QLabel>(dialog, name);
    return label ? label->text() : QString();
}

inline bool fitsSmallScreen(const QDialog &dialog)
{
    const QSize size = dialog.size().expandedTo(dialog.minimumSizeHint());
    return size.width() <= 1366 && size.height() <= 700;
}

/// Sets fields, and presses the dialog's main button.
inline Answer acceptWith(const QList<std::pair<QString, QString>> &values)
{
    return [=](QDialog &dialog) {
        for (const auto &[key, text] : values)
            fillIn(dialog, key, text);
        QVERIFY(fitsSmallScreen(dialog));
        clickNamed(dialog, "accept");
    };
}

} // namespace rackweave::testing
