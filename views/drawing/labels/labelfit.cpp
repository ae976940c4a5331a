#include "views/drawing/labels/labelfit.h"

#include <QTextBoundaryFinder>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace rackweave {
namespace {

constexpr double continuationIndent = 0.6;
/// Text of this size reads well enough that whole lines matter more than larger letters.
constexpr double comfortablePoints = 8;

/// Text that is never broken.
struct TextAtom {
    QString text;
    /// Without and with the space that may end it.
    double width = 0;
    double advance = 0;
    bool startsLine = false;
    bool bold = false;
};
using TextAtoms = QVarLengthArray<TextAtom, 16>;

void addAtom(TextAtoms &atoms, const QString &text, bool startsLine, bool bold, const TextMeasure &measure)
{
    static const QString space(' ');
    const double advance = measure(text, bold);
    atoms.append({text, text.endsWith(' ') ? advance - measure(space, bold) : advance, advance, startsLine, bold});
}

TextAtoms atomsOf(const QList<LabelLine> &lines, const TextMeasure &measure)
{
    TextAtoms atoms;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        bool first = true;
        for (const QString &piece : lines[line]) {
            QString text = piece.simplified();
            if (text.isEmpty())
                continue;
            if (!first && piece.front().isSpace())
                text.prepend(' ');
            if (piece.back().isSpace())
                text += ' ';
            addAtom(atoms, text, std::exchange(first, false), line == 0, measure);
        }
    }
    return atoms;
}

/// Splits the atoms that are wider than a line into words or letters.
TextAtoms finerAtoms(const TextAtoms &atoms, double ems, bool intoLetters, const TextMeasure &measure)
{
    TextAtoms finer;
    for (const TextAtom &atom : atoms) {
        if (atom.width + (atom.startsLine ? 0 : continuationIndent) <= ems) {
            finer.append(atom);
            continue;
        }
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, atom.text);
        qsizetype start = 0;
        for (qsizetype end = letters.toNextBoundary(); end > 0; end = letters.toNextBoundary()) {
            if (intoLetters || end == atom.text.size() || atom.text[end - 1] == ' ') {
                addAtom(finer, atom.text.mid(start, end - start), atom.startsLine && start == 0, atom.bold, measure);
                start = end;
            }
        }
    }
    return finer;
}

/// The size in ems that the atoms take in lines of at most `ems`. `lines` gets their text, if it is given.
QSizeF flowAtoms(const TextAtoms &atoms, double ems, QList<FittedLine> *lines = nullptr)
{
    double x = 0;
    double widest = 0;
    int count = 0;
    for (const TextAtom &atom : atoms) {
        if (atom.startsLine || x + atom.width > ems) {
            x = atom.startsLine ? 0 : continuationIndent;
            ++count;
            if (lines)
                lines->append({atom.text, atom.bold, x});
        } else if (lines) {
            lines->last().text += atom.text;
        }
        widest = std::max(widest, x + atom.width);
        x += atom.advance;
    }
    return {widest, count * labelLineSpacing};
}

bool atomsFit(const TextAtoms &atoms, QSizeF room, double points)
{
    const QSizeF taken = flowAtoms(atoms, room.width() / points) * points;
    return taken.width() <= room.width() && taken.height() <= room.height();
}

FittedText settledText(const TextAtoms &atoms, QSizeF room, double points)
{
    FittedText fitted{points, {}};
    flowAtoms(atoms, room.width() / points, &fitted.lines);
    for (FittedLine &line : fitted.lines) {
        line.text = std::move(line.text).trimmed();
        line.points = points;
    }
    return fitted;
}

int stepsIn(double points)
{
    return int(std::floor(points / labelPointStep - 1e-9));
}

FittedText fitAtOneSize(const QList<LabelLine> &lines, QSizeF room, double minimumPoints, double maximumPoints,
                        const TextMeasure &measure)
{
    const TextAtoms atoms = atomsOf(lines, measure);
    if (atoms.isEmpty())
        return {minimumPoints, {}};
    const QSizeF whole = flowAtoms(atoms, HUGE_VAL);
    const int tallest = std::min(stepsIn(room.height() / whole.height()),
                                 stepsIn(std::max(maximumPoints, minimumPoints) + labelPointStep));
    const int unbroken = std::min(tallest, stepsIn(room.width() / std::max(whole.width(), 1.0)));
    const int least = stepsIn(minimumPoints) + 1;
    const int comfortable = std::max(least, stepsIn(comfortablePoints) + 1);
    if (unbroken >= comfortable)
        return settledText(atoms, room, unbroken * labelPointStep);

    for (int steps = std::min(tallest, comfortable); steps >= least; --steps) {
        if (atomsFit(atoms, room, steps * labelPointStep))
            return settledText(atoms, room, steps * labelPointStep);
    }
    for (int steps = least;; --steps) {
        const double points = steps * labelPointStep;
        const double ems = room.width() / points;
        const TextAtoms letters = finerAtoms(finerAtoms(atoms, ems, false, measure), ems, true, measure);
        if (steps <= 1 || atomsFit(letters, room, points))
            return settledText(letters, room, points);
    }
}

} // namespace

double FittedText::height() const
{
    double sum = 0;
    for (const FittedLine &line : lines)
        sum += line.points * labelLineSpacing;
    return sum;
}

FittedText fitLabelText(const QList<LabelLine> &lines, QSizeF room, double minimumPoints, double maximumPoints,
                        const TextMeasure &measure)
{
    FittedText fitted = fitAtOneSize(lines, room, minimumPoints, maximumPoints, measure);
    if (fitted.points >= maximumPoints || fitted.lines.size() < 2 || fitted.lines[1].bold)
        return fitted;
    // The id is what people search a rack for, so a long line below must not keep it small.
    FittedLine &title = fitted.lines.first();
    const double most = std::min(room.width() / std::max(measure(title.text, true), 1.0),
                                 title.points + (room.height() - fitted.height()) / labelLineSpacing);
    title.points = std::clamp(stepsIn(most) * labelPointStep, title.points, maximumPoints);
    return fitted;
}

} // namespace rackweave
