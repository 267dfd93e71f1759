#pragma once

#include "core/library/explorer.h"
#include "core/library/importing.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

namespace quadrille::test {

/// A library as one run of the program has it.
struct OpenLibrary {
    explicit OpenLibrary(const QString& dataFolder)
        : OpenLibrary(library::Location::inDataFolder(dataFolder)) {}
    explicit OpenLibrary(const library::Location& location)
        : library(location, cli::gameKinds(), [this](const Text& notice) {
              notices += QString::fromStdString(notice.english());
          }) {}

    library::ImportReport add(const QByteArray& text) {
        return *importGames(library, {{{}, {}, text}});
    }

    /// Each move of Pente, with its games and its wins.
    QString movesAfter(const char* moves, const library::Filter& filter = {"pente", {"pente"}}) {
        const GameTree tree = treeAfter(pente::kind(), moves);
        const auto found = explore(library, *tree.position().key(), filter);
        if (!found)
            return errorOf(found);
        QStringList rows;
        for (const auto& [move, games, wins] : found->moves)
            rows << QString("%1 %2 %3-%4")
                        .arg(tree.position().formatCell(move).c_str())
                        .arg(games)
                        .arg(wins.first)
                        .arg(wins.second);
        return rows.join(", ");
    }

    /// Own files are looked at again.
    std::vector<library::Entry> search(const library::Filter& filter, library::Order order = {}) {
        library.ownFilesChanged();
        std::vector<library::Entry> entries;
        for (const auto now = library.snapshot({});
             const auto* entry : (*now)->catalogue.search(filter, order))
            entries.push_back(*entry);
        return entries;
    }

    /// The number of each imported game, and "p" for one that was played here.
    QString idsOf(const library::Filter& filter, library::Order order = {}) {
        QString ids;
        for (const library::Entry& entry : search(filter, order))
            ids += entry.source == library::Source::Played ? "p" : QString::number(entry.id);
        return ids;
    }

    QString notices;
    library::Library library;
};

/// Four games of Pente. The fixture of format 1 holds the same.
inline constexpr const char* clubGames =
    "[White \"Ann\"] [Black \"Bob\"] [WhiteElo \"1800\"] [BlackElo \"1600\"] [Date "
    "\"2020.05.01\"] K10 L9 N10 M8 K13 1-0\n"
    "[White \"Bob\"] [Black \"Anna\"] [WhiteElo \"1400\"] [Date \"2021.05.01\"] K10 M8 N10 L9 "
    "G10 0-1\n"
    "[White \"Zoé\"] [Black \"Ann\"] [Date \"2019.05.01\"] K10 J11 G10 H12 K7 0-1\n"
    "[Game \"Keryo-Pente\"] [White \"Bob\"] [Black \"Ann\"] K10 L9 N10 M8 A1 1/2-1/2\n";

} // namespace quadrille::test
