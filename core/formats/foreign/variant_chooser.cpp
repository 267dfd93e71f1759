#include "core/formats/foreign/variant_chooser.h"

#include "core/base/strings.h"
#include "core/formats/foreign/notation.h"
#include "core/formats/move_words.h"
#include "core/formats/numbered_line.h"

#include <algorithm>
#include <array>

namespace quadrille {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto nameTags =
    std::to_array<std::string_view>({"game", "gametype", "variant", "rules", "ruleset", "rule"});
constexpr auto sizeTags = std::to_array<std::string_view>({"size", "boardsize", "board"});
constexpr auto setUpTags =
    std::to_array<std::string_view>({"setup", "fen", "position", "handicap"});
/// A name that holds one of these means a game wherever it stands. Others, such as "boat", must
/// stand alone.
constexpr auto unmistakable = std::to_array<std::string_view>(
    {"pente", "keryo", "swap2", "gomoku", "renju", "connect6", "ninuki"});
/// Games that a heading may name, whether or not they can be played here.
constexpr auto otherGames = std::to_array<std::string_view>(
    {"gomoku", "renju", "connect6", "ninuki", "smallpente", "caro"});

bool isAmong(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

bool isLetterOrDigit(char sign) {
    return isLetter(sign) || (sign >= '0' && sign <= '9');
}

/// Only the letters and digits, in lower case.
std::string keyOf(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, std::not_fn(isLetterOrDigit));
    return key;
}

/// From "15", "15x15", "15 × 15" or "15:15".
std::optional<Size> parseSize(std::string_view text) {
    const std::size_t gap = text.find_first_not_of("0123456789");
    const auto columns = parseNumber<short>(text.substr(0, gap));
    const auto rows = parseNumber<short>(text.substr(text.find_last_not_of("0123456789") + 1));
    return columns && rows ? std::optional(Size{*rows, *columns}) : std::nullopt;
}

/// The "13x13" or "13 × 13" of a heading. Empty if it has none.
std::string sizeIn(std::string_view heading) {
    const std::string lower = lowerCase(heading);
    for (const std::string_view times : {"x", "×"})
        for (std::size_t at = 0; (at = lower.find(times, at)) != std::string::npos; ++at) {
            const std::string_view before = trimmed(std::string_view(lower).substr(0, at));
            const std::string_view after =
                trimmed(std::string_view(lower).substr(at + times.size()));
            const std::string_view side = before.substr(before.find_last_not_of("0123456789") + 1);
            if (!side.empty() && side == after.substr(0, after.find_first_not_of("0123456789")))
                return std::string(side);
        }
    return {};
}

bool fitsBoard(const Transcript& game, const ForeignVariant& variant) {
    const Notation notation = notationsOf(game, variant).front();
    return std::ranges::all_of(std::span(game.moves).subspan(1), [&](const Transcript::Move& move) {
        return !move.isMainLine || readPoint(variant.board, move.point.text, notation);
    });
}

bool opensOnCentre(const Transcript& game, const ForeignVariant& variant) {
    if (!game.hasMoves())
        return false;
    const auto first =
        readPoint(variant.board, game.moves[1].point.text, notationsOf(game, variant).front());
    return first && *first == variant.board.centre();
}

} // namespace

const ForeignVariant* foreignVariantOf(const GameTree& tree) {
    for (const ForeignVariant& variant : tree.kind().foreignFormat.variants)
        if (variant.rules.id == tree.options().at(rulesKey))
            return &variant;
    return nullptr;
}

bool isRuleTag(std::string_view name) {
    const std::string key = keyOf(name);
    return isAmong(key, nameTags) || isAmong(key, sizeTags) || isAmong(key, setUpTags) ||
           key == "columns";
}

VariantChooser::VariantChooser(const GameList& games, std::optional<GameVariant> preferred)
    : preferred_(preferred) {
    for (const GameKind* kind : games)
        for (const ForeignVariant& variant : kind->foreignFormat.variants) {
            const GameVariant added = variants_.emplace_back(GameVariant{kind, &variant});
            byName_.emplace(keyOf(variant.rules.id), added);
            for (const std::string& name : variant.names)
                byName_.emplace(keyOf(name), added);
        }
}

std::optional<GameVariant> VariantChooser::named(std::string_view name) const {
    if (startsWithIgnoringCase(name, "speed "))
        name.remove_prefix(name.find(' '));
    const auto found = byName_.find(keyOf(name));
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

void VariantChooser::addNamesIn(const Word& heading, Claims& claims) const {
    const auto isName = [this](const std::string& key) {
        return byName_.contains(key) || isAmong(key, otherGames);
    };
    const std::string_view text = heading.text;
    const std::string_view label = trimmed(text.substr(0, text.find_first_of(":(")));
    // A tag may call the usual rules "Standard", but in a heading that could be any game's.
    if (isName(keyOf(label)) && !isAmong(keyOf(label), std::to_array<std::string_view>(
                                                           {"standard", "normal", "tournament"}))) {
        claims.names.push_back({std::string(label), heading.line});
        return;
    }
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [](char sign) { return !isLetterOrDigit(sign) && sign != '-'; }, ' ');
    const std::vector<std::string_view> said = words(spaced);
    for (std::size_t index = 0; index < said.size(); ++index)
        for (const std::size_t length : {2, 1}) {
            if (index + length > said.size())
                continue;
            const std::string name =
                std::string(said[index]) + (length == 2 ? ' ' + std::string(said[index + 1]) : "");
            const std::string key = keyOf(name);
            const bool isPlain = std::ranges::any_of(unmistakable, [&](std::string_view part) {
                return key.find(part) != std::string::npos;
            });
            if (isPlain && (isName(key) || (length == 1 && lowerCase(name).ends_with("-pente")))) {
                claims.names.push_back({name, heading.line});
                index += length - 1;
                break;
            }
        }
}

VariantChooser::Claims VariantChooser::claimsOf(const Transcript& game) {
    Claims claims;
    for (const auto& [name, value] : game.tags) {
        const std::string key = keyOf(name);
        if (isUnknownValue(value.text))
            continue;
        // PlayOK gives its game of gomoku a number, which the board's size follows.
        if (isAmong(key, nameTags))
            claims.names.push_back(value.text.starts_with("61,") ? Word{"Gomoku", value.line}
                                                                 : value);
        else if (isAmong(key, sizeTags))
            claims.size = value;
        else if (isAmong(key, setUpTags) && value.text != "0")
            claims.setUp = value.line;
    }
    for (const auto& [kind, variant] : variants_)
        if (claims.names.empty() && !variant->ownTag.empty() && game.hasTag(variant->ownTag))
            claims.names.push_back({variant->rules.id, 0});
    if (!claims.names.empty()) {
        lastHeading_ = {};
        return claims;
    }
    Claims above;
    for (const Word& heading : game.headings) {
        addNamesIn(heading, above);
        if (const std::string side = sizeIn(heading.text); !side.empty())
            above.size = {side, heading.line};
        if (const std::string key = keyOf(splitOnce(heading.text, ':').first);
            key.starts_with("setup") || key == "fen" || key.starts_with("handicap"))
            claims.setUp = heading.line;
    }
    if (!above.names.empty() || !above.size.text.empty())
        lastHeading_ = above;
    claims.names = lastHeading_.names;
    if (claims.names.empty())
        addNamesIn(game.tag({"site"}), claims);
    if (claims.size.text.empty())
        claims.size = lastHeading_.size;
    return claims;
}

// A game's plain name gives way to the name of one of its variants.
Result<GameVariant> VariantChooser::agreedBy(const std::vector<Word>& names) const {
    std::optional<GameVariant> agreed;
    const Word* deciding = nullptr;
    for (const Word& name : names) {
        const auto next = named(name.text);
        if (!next)
            return atLine(name.line,
                          phrase("Records", "This is a game of %1, which Quadrille does not play.")
                              .with(excerpt(name.text)));
        const bool isSameGame = agreed && agreed->kind == next->kind;
        if (!agreed || (isSameGame && agreed->variant->isDefault)) {
            agreed = next;
            deciding = &name;
        } else if (!isSameGame || (!next->variant->isDefault && next->variant != agreed->variant)) {
            return atLine(name.line, phrase("Records", "It names two sets of rules, %1 and %2.")
                                         .with(excerpt(deciding->text))
                                         .with(excerpt(name.text)));
        }
    }
    return *agreed;
}

std::optional<GameVariant> VariantChooser::guess(const Transcript& game,
                                                 std::optional<Size> board) const {
    const auto first = [&](const auto& isWanted) -> std::optional<GameVariant> {
        for (const GameVariant& candidate : variants_)
            if ((!board || candidate.variant->board == *board) &&
                isWanted(*candidate.kind, *candidate.variant))
                return candidate;
        return std::nullopt;
    };
    // A move string is gomoku's way of writing, so it counts against a game that it cannot open.
    const auto suitsPreferred = [&](const GameKind& kind, const ForeignVariant& variant) {
        return preferred_ && &kind == preferred_->kind && fitsBoard(game, variant) &&
               (!game.isMoveString || !variant.startsOnCentre || opensOnCentre(game, variant));
    };
    using Test = std::function<bool(const GameKind&, const ForeignVariant&)>;
    for (const Test& isWanted : std::initializer_list<Test>{
             [&](const auto& kind, const auto& variant) {
                 return suitsPreferred(kind, variant) && &variant == preferred_->variant;
             },
             [&](const auto& kind, const auto& variant) {
                 return variant.isDefault && suitsPreferred(kind, variant);
             },
             [&](const auto&, const auto& variant) {
                 return variant.isDefault && variant.startsOnCentre && opensOnCentre(game, variant);
             },
             [&](const auto&, const auto& variant) {
                 return variant.isDefault && !variant.startsOnCentre && game.hasMoves() &&
                        fitsBoard(game, variant);
             },
             // What fits nowhere is still replayed, so that the faulty move is named.
             [&](const auto& kind, const auto& variant) {
                 return variant.isDefault && preferred_ && &kind == preferred_->kind;
             },
             [&](const auto&, const auto& variant) {
                 return variant.isDefault && variant.startsOnCentre != game.isMoveString;
             },
             [&](const auto&, const auto& /*variant*/) { return true; }})
        if (const auto found = first(isWanted))
            return found;
    return std::nullopt;
}

Result<GameVariant> VariantChooser::choose(const Transcript& game) {
    const Claims claims = claimsOf(game);
    const std::optional<Size> board = parseSize(claims.size.text);
    if (!board && !claims.size.text.empty())
        return atLine(claims.size.line, notUnderstood(claims.size.text));
    std::optional<GameVariant> chosen;
    if (claims.names.empty()) {
        chosen = guess(game, board);
    } else if (const auto agreed = agreedBy(claims.names)) {
        chosen = *agreed;
    } else {
        return agreed.error();
    }
    if (board && (!chosen || chosen->variant->board != *board))
        return atLine(
            claims.size.line,
            phrase("Records",
                   "Its board is %1 × %2, and Quadrille does not play this game on that size.")
                .with(board->columns)
                .with(board->rows));
    if (claims.setUp)
        return atLine(*claims.setUp,
                      phrase("Records", "Stones that are set up, and not played, cannot be read."));
    if (!chosen)
        return phrase("Records", "No game was found in it.");
    return *chosen;
}

} // namespace quadrille
