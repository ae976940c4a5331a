#pragma once

#include "model/core/tr.h"

#include <QString>

#include <stdexcept>

namespace rackweave {

/// Something could not be done. The message names the object, the cause and a remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// The work would move what is installed or existing; repeat it with Consent::Given to go on.
class ConsentNeeded : public Error {
public:
    using Error::Error;
};

enum class Consent { Withheld, Given };

} // namespace rackweave
