#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/found_game.h"

namespace quadrille {

struct GameVariant {
    const GameKind* kind;
    const ForeignVariant* variant;
};

/// Null unless the tree's game describes its rule set for other programs.
const ForeignVariant* foreignVariantOf(const GameTree& tree);

/// Empty for rules that other programs do not know.
std::span<const FileFormat> exportFormatsOf(const GameTree& tree);

/// Whether a tag decides what a game's moves mean, rather than describing the game.
bool isRuleTag(std::string_view name);
/// A "Board" with one number is a table in a match, and with two the size of the board.
bool givesASize(std::string_view name, std::string_view value);

/// Finds the rules of each game of one text: from its tags, or else from a title that starts with
/// their name. Whatever those say of the rules, the board or the starting position is honoured, or
/// refused by name.
class VariantChooser {
public:
    /// Moves that name no game are taken under the rules of `preferred`, if they fit its board.
    VariantChooser(const GameList& games, const std::optional<GameTree>& preferred);

    /// Gives the game, to be replayed under its rules. A title also holds for the later games that
    /// have none.
    FoundGame prepare(Transcript game);

private:
    using Word = Transcript::Word;

    /// What a record says of itself.
    struct Claims {
        std::vector<Word> names;
        Word size;
        /// The line that tells of stones that are set up.
        std::optional<int> setUp;
    };

    std::optional<GameVariant> named(std::string_view name) const;
    /// Empty unless the text starts with the name of a game, whether or not it is played here.
    std::string leadingName(std::string_view text) const;
    /// Nothing if the line is no title, or says nothing of the game.
    std::optional<Claims> claimsOfTitle(const Word& line) const;
    Claims claimsOfTags(const Transcript& game) const;
    Claims claimsOf(const Transcript& game);
    Result<GameVariant> agreedBy(const std::vector<Word>& names) const;
    /// The same rules on that board, if they are played there.
    GameVariant onBoard(GameVariant chosen, Size board) const;
    /// For a game that names no rules.
    std::optional<GameVariant> defaultFor(const Transcript& game, std::optional<Size> board) const;
    Result<GameVariant> choose(const Transcript& game);

    std::vector<GameVariant> variants_;
    /// By their letters and digits, in lower case.
    std::map<std::string, GameVariant, std::less<>> byName_;
    std::optional<GameVariant> preferred_;
    Claims lastTitle_;
};

} // namespace quadrille
