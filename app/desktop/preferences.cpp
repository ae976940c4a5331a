#include "app/desktop/preferences.h"

#include "views/panels/icons.h"

#include <QApplication>
#include <QLocale>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QToolTip>

namespace rackweave {
namespace {

constexpr auto colorSchemeKey = "view/colors";
constexpr auto feetKey = "view/feet";
constexpr auto languageKey = "view/language";
constexpr auto recentFilesKey = "files/recent";

/// Fusion is the one style that takes any palette on every platform. Its own icons match none of ours.
class PlainFusion : public QProxyStyle {
public:
    PlainFusion() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override
    {
        if (icon == SP_MessageBoxInformation || icon == SP_MessageBoxQuestion)
            return themedIcon("note");
        if (icon == SP_MessageBoxWarning || icon == SP_MessageBoxCritical)
            return themedIcon(icon == SP_MessageBoxWarning ? "warning" : "error");
        return QProxyStyle::standardIcon(icon, option, widget);
    }
};

QPalette schemePalette(bool dark)
{
    const auto pick = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    QPalette palette(pick(0xf3f4f6, 0x363b44), pick(0xf1f2f4, 0x2a2e35));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1d2025));
    palette.setColor(QPalette::AlternateBase, pick(0xf6f7f9, 0x24282e));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x363b44));
    palette.setColor(QPalette::PlaceholderText, pick(0x687180, 0x9aa3b0));
    palette.setColor(QPalette::Highlight, pick(0x0072b2, 0x2b7bb9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x0067a3, 0x6cbcf0));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1f242c, 0xe3e6ea));
        palette.setColor(QPalette::Disabled, role, pick(0xa0a6b0, 0x737b87));
    }
    return palette;
}

} // namespace

void installStyle()
{
    QApplication::setStyle(new PlainFusion);
    useColorScheme(preferredColorScheme());
}

ColorScheme preferredColorScheme()
{
    return ColorScheme(std::clamp(QSettings().value(colorSchemeKey).toInt(), 0, int(ColorScheme::Dark)));
}

void useColorScheme(ColorScheme scheme)
{
    // Read once, before the first palette of our own hides it.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    QSettings().setValue(colorSchemeKey, int(scheme));
    const QPalette palette = schemePalette(scheme == ColorScheme::System ? systemIsDark : scheme == ColorScheme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

LengthUnit preferredLengthUnit()
{
    const bool localeHasFeet = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return QSettings().value(feetKey, localeHasFeet).toBool() ? LengthUnit::Feet : LengthUnit::Meters;
}

void setPreferredLengthUnit(LengthUnit unit)
{
    QSettings().setValue(feetKey, unit == LengthUnit::Feet);
}

QString preferredLanguage()
{
    return QSettings().value(languageKey).toString();
}

void setPreferredLanguage(const QString &code)
{
    QSettings().setValue(languageKey, code);
}

QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void addRecentFile(const QString &path)
{
    constexpr int mostKept = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, mostKept));
}

void clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

} // namespace rackweave
