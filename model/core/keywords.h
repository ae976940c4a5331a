#pragma once

#include "model/core/error.h"

#include <QStringList>

namespace rackweave {

/// An enum's values as files spell them: specialize with the words in the enum's order.
template <typename Enum> const QStringList &keywords();

template <typename Enum> const QString &keyword(Enum value)
{
    return keywords<Enum>().at(int(value));
}

/// Ignores letter case. An unknown word is an Error that lists the known ones.
template <typename Enum> Enum parseKeyword(const QString &word)
{
    const qsizetype index = keywords<Enum>().indexOf(word.trimmed().toLower());
    if (index < 0)
        throw Error(Tr::tr("\"%1\" is not one of: %2.").arg(word, keywords<Enum>().join(", ")));
    return Enum(index);
}

} // namespace rackweave
