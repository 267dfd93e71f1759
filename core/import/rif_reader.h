#pragma once

#include "core/formats/game_finder.h"

#include <QByteArray>

// RenjuNet's database, an XML file. Its tables of rules, players and tournaments come before its
// games, which refer to their rows by id.

namespace quadrille::rif {

/// These take UTF-8, whatever the text declares.
bool isDatabase(const QByteArray& text);
void findGames(const QByteArray& text, const FindRequest& request, const GameVisitor& visit);

} // namespace quadrille::rif
