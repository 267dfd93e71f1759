#pragma once

#include <QByteArray>

#include <map>
#include <string>

namespace quadrille {

/// What a file says of its own text, by the place from which each charset holds. The first is at 0.
/// A name is empty where the file declares none, or one that is not known.
std::map<qsizetype, std::string> declaredCharsets(const QByteArray& content);

} // namespace quadrille
