#pragma once

#include <QString>

#include <compare>

namespace rackweave {

/// Whole micrometers, so that a run of exactly 3 m takes the 3 m cable.
struct Length {
    qint64 um = 0;

    static constexpr Length mm(double value) { return {qRound64(value * 1e3)}; }
    static constexpr Length m(double value) { return {qRound64(value * 1e6)}; }
    constexpr double millimeters() const { return double(um) / 1e3; }
    constexpr double meters() const { return double(um) / 1e6; }
    constexpr Length abs() const { return {um < 0 ? -um : um}; }

    auto operator<=>(const Length &) const = default;
    constexpr Length operator+(Length other) const { return {um + other.um}; }
    constexpr Length operator-(Length other) const { return {um - other.um}; }
    constexpr Length operator*(qint64 factor) const { return {um * factor}; }
    constexpr Length operator/(qint64 divisor) const { return {um / divisor}; }
    constexpr Length scaled(double factor) const { return {qRound64(double(um) * factor)}; }
    constexpr Length &operator+=(Length other) { return *this = *this + other; }
};

constexpr Length rackUnit = Length::mm(44.45);

/// A place on the floor; y grows down the drawing.
struct Point {
    Length x;
    Length y;

    auto operator<=>(const Point &) const = default;
};

/// The distance when moving only along the axes, as trays do.
constexpr Length gridDistance(Point a, Point b)
{
    return (a.x - b.x).abs() + (a.y - b.y).abs();
}

enum class LengthUnit { Meters, Feet };

/// Reads "3", "1,5 m", "30 ft", "250mm" or "6 in"; a bare number is in `unit`.
Length parseLength(const QString &text, LengthUnit unit = LengthUnit::Meters);

/// "2.5 m" or "8.2 ft" in the user's locale, for people to read.
QString formatLength(Length length, LengthUnit unit = LengthUnit::Meters);

} // namespace rackweave
