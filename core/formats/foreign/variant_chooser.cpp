#include "core/formats/foreign/variant_chooser.h"

#include "core/base/strings.h"
#include "core/formats/foreign/notation.h"
#include "core/formats/foreign/opening_rules.h"
#include "core/formats/numbered_line.h"

#include <algorithm>
#include <array>

namespace quadrille {
namespace {

using Names = std::span<const std::string_view>;

constexpr auto nameTags =
    std::to_array<std::string_view>({"game", "gametype", "variant", "rules", "ruleset", "rule"});
constexpr auto sizeTags = std::to_array<std::string_view>({"size", "boardsize"});
constexpr auto setUpTags =
    std::to_array<std::string_view>({"setup", "fen", "position", "handicap"});
constexpr auto setUpTitles =
    std::to_array<std::string_view>({"setup", "setupposition", "fen", "handicap"});
/// A tag may give these names to one game's usual rules, but in a title they could be any game's.
constexpr auto usualRules = std::to_array<std::string_view>({"standard", "normal", "tournament"});
/// A title that only starts with one of these may be about anything, as in "Five mistakes".
constexpr auto everydayWords =
    std::to_array<std::string_view>({"boat", "poof", "five", "casual", "caro", "freestyle"});
/// Games that a heading may name, whether or not they can be played here.
constexpr auto otherGames =
    std::to_array<std::string_view>({"connect6", "ninuki", "smallpente", "caro"});

bool isAmong(std::string_view name, Names names) {
    return std::ranges::find(names, name) != names.end();
}

/// Only the letters and digits, in lower case.
std::string keyOf(std::string_view name) {
    std::string key = lowerCase(name);
    std::erase_if(key, [](char sign) { return !isLetter(sign) && !isDigit(sign); });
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
    const auto notation = Notation::of(game, variant.board, variant.lettering);
    return std::ranges::all_of(std::span(game.moves).subspan(1), [&](const Transcript::Move& move) {
        return !move.isMainLine || game.pointOf(move) == passMove ||
               notation.read(game.pointOf(move));
    });
}

/// A PGN whose tags say nothing of the board. It is for a game that names no rules.
bool isAnyGamesPgn(const Transcript& game) {
    return game.origin == Transcript::Origin::Pgn &&
           game.tag({"size", "boardsize", "columns", setUpTag}).text.empty();
}

bool opensOnCentre(const Transcript& game, const ForeignVariant& variant) {
    const auto first = Notation::of(game, variant.board, variant.lettering).read(game.firstMove());
    return first && *first == variant.board.centre();
}

} // namespace

const ForeignVariant* foreignVariantOf(const GameTree& tree) {
    for (const ForeignVariant& variant : tree.kind().foreignFormat.variants)
        if (variant.rules.id == tree.options().at(rulesKey))
            return &variant;
    return nullptr;
}

std::span<const FileFormat> exportFormatsOf(const GameTree& tree) {
    const ForeignVariant* variant = foreignVariantOf(tree);
    if (variant == nullptr || variant->names.empty())
        return {};
    return tree.kind().foreignFormat.files;
}

bool isRuleTag(std::string_view name) {
    const std::string key = keyOf(name);
    return isAmong(key, nameTags) || isAmong(key, sizeTags) || isAmong(key, setUpTags) ||
           key == "columns" || key == keyOf(setUpTag);
}

bool givesASize(std::string_view name, std::string_view value) {
    const std::string key = keyOf(name);
    return isAmong(key, sizeTags) || (key == "board" && !sizeIn(value).empty());
}

VariantChooser::VariantChooser(const GameList& games, const std::optional<GameTree>& preferred) {
    if (const ForeignVariant* variant = preferred ? foreignVariantOf(*preferred) : nullptr)
        preferred_ = {&preferred->kind(), variant};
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
    if (const std::string lower = lowerCase(name);
        lower.ends_with(" rule") || lower.ends_with(" rules"))
        name = name.substr(0, name.rfind(' '));
    const auto found = byName_.find(keyOf(name));
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
}

std::string VariantChooser::leadingName(std::string_view text) const {
    for (std::vector<std::string_view> said = words(text); !said.empty(); said.pop_back()) {
        std::string name = join({said.begin(), said.end()}, " ");
        const std::string key = keyOf(name);
        const bool isName = named(name) || isAmong(key, otherGames) ||
                            (said.size() == 1 && lowerCase(name).ends_with("-pente"));
        if (isName && !isAmong(key, usualRules) &&
            (key == keyOf(text) || !isAmong(key, everydayWords)))
            return name;
    }
    return {};
}

std::optional<VariantChooser::Claims> VariantChooser::claimsOfTitle(const Word& line) const {
    // More words may follow a name that stands apart, as in "Renju, round 3 of the final".
    const std::string_view start =
        std::string_view(line.text).substr(0, line.text.find_first_of(",:("));
    const std::size_t maxWords = named(trimmed(start)) ? 10 : 5;
    if (words(line.text).size() > maxWords || line.text.ends_with(',') || line.text.ends_with('?'))
        return std::nullopt;
    std::string parted = line.text;
    std::ranges::replace_if(
        parted, [](char sign) { return sign == '(' || sign == ')' || sign == ','; }, ':');
    std::optional<Claims> claims;
    for (const std::string_view part : split(parted, ':')) {
        const std::string key = keyOf(part);
        if (key.empty() || isAmong(key, nameTags) || isAmong(key, sizeTags) || key == "board")
            continue;
        const std::string name = leadingName(part);
        const bool isSize = isDigit(key.front()) && !sizeIn(part).empty();
        if (!claims && name.empty() && !isSize && !isAmong(key, usualRules) &&
            !isAmong(key, setUpTitles))
            break;
        claims = claims.value_or(Claims{{}, {sizeIn(line.text), line.line}, {}});
        if (isAmong(key, setUpTitles))
            claims->setUp = line.line;
        else if (!name.empty())
            claims->names.push_back({name, line.line});
    }
    return claims;
}

VariantChooser::Claims VariantChooser::claimsOfTags(const Transcript& game) const {
    Claims claims;
    for (const auto& [name, value] : game.tags) {
        const std::string key = keyOf(name);
        if (isUnknownValue(value.text))
            continue;
        // PlayOK gives its game of gomoku a number.
        if (isAmong(key, nameTags) && value.text.starts_with(playOkGomoku)) {
            claims.names.push_back({game.choice ? "Gomoku Swap2" : "Gomoku", value.line});
            claims.size = {value.text.substr(value.text.rfind(',') + 1), value.line};
        } else if (isAmong(key, nameTags)) {
            claims.names.push_back(value);
        } else if (givesASize(name, value.text)) {
            claims.size = value;
        } else if (isAmong(key, setUpTags) && value.text != "0") {
            claims.setUp = value.line;
        }
    }
    for (const auto& [kind, variant] : variants_)
        if (claims.names.empty() && !variant->ownTag.empty() && game.hasTag(variant->ownTag))
            claims.names.push_back({variant->rules.id, 0});
    return claims;
}

VariantChooser::Claims VariantChooser::claimsOf(const Transcript& game) {
    Claims claims = claimsOfTags(game);
    const bool isNamed = !claims.names.empty();
    if (isNamed)
        lastTitle_ = {};
    if (isNamed && (claims.names.size() > 1 || claims.names.front().text != gomokuFamily))
        return claims;
    // A later title overrules an earlier one.
    std::optional<Claims> titles;
    for (const Word& line : game.headings)
        if (const auto title = claimsOfTitle(line)) {
            const Claims earlier = titles.value_or(Claims());
            titles = {title->names.empty() ? earlier.names : title->names,
                      title->size.text.empty() ? earlier.size : title->size,
                      {}};
            claims.setUp = title->setUp ? title->setUp : claims.setUp;
        }
    lastTitle_ = titles.value_or(lastTitle_);
    std::ranges::copy(lastTitle_.names, std::back_inserter(claims.names));
    if (claims.size.text.empty())
        claims.size = lastTitle_.size;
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

GameVariant VariantChooser::onBoard(GameVariant chosen, Size board) const {
    for (const GameVariant& other : variants_)
        if (other.kind == chosen.kind && other.variant->board == board &&
            chosen.variant->board != board &&
            std::ranges::find_first_of(other.variant->names, chosen.variant->names) !=
                other.variant->names.end())
            return other;
    return chosen;
}

std::optional<GameVariant> VariantChooser::defaultFor(const Transcript& game,
                                                      std::optional<Size> board) const {
    const auto first = [&](const auto& isWanted) -> std::optional<GameVariant> {
        for (const GameVariant& candidate : variants_)
            if ((!board || candidate.variant->board == *board) &&
                isWanted(*candidate.kind, *candidate.variant))
                return candidate;
        return std::nullopt;
    };
    // A move string is gomoku's way of writing, so it counts against a game that it cannot open.
    // Of the programs that write PGN, only Pente's leave out the name of the game.
    const auto suitsPreferred = [&](const GameKind& kind, const ForeignVariant& variant) {
        return preferred_ && &kind == preferred_->kind && fitsBoard(game, variant) &&
               (!isAnyGamesPgn(game) || variant.lettering == Lettering::WithoutI) &&
               (!game.isMoveString() || !variant.startsOnCentre || opensOnCentre(game, variant));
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
                 return variant.isDefault && variant.startsOnCentre &&
                        opensOnCentre(game, variant) &&
                        (!game.isMoveString() || fitsBoard(game, variant));
             },
             [&](const auto&, const auto& variant) {
                 return variant.isDefault && !variant.startsOnCentre && game.hasMoves() &&
                        fitsBoard(game, variant);
             },
             [&](const auto&, const auto& variant) {
                 return game.isMoveString() && variant.lettering == Lettering::WithI &&
                        fitsBoard(game, variant);
             },
             // What fits nowhere is still replayed, so that the faulty move is named.
             [&](const auto& kind, const auto& variant) {
                 return variant.isDefault && preferred_ && &kind == preferred_->kind;
             },
             [&](const auto&, const auto& variant) {
                 return variant.isDefault && variant.startsOnCentre != game.isMoveString();
             },
             // A size alone is no sign of Pente on a small board.
             [&](const auto&, const auto& variant) {
                 return variant.isDefault || variant.lettering == Lettering::WithI;
             }})
        if (const auto found = first(isWanted))
            return found;
    return std::nullopt;
}

Result<GameVariant> VariantChooser::choose(const Transcript& game) {
    const Claims claims = claimsOf(game);
    std::optional<Size> board = parseSize(claims.size.text);
    if (!board && !claims.size.text.empty())
        return atLine(claims.size.line, notUnderstood(claims.size.text));
    std::optional<GameVariant> chosen;
    if (claims.names.empty()) {
        chosen = defaultFor(game, board);
        if (chosen && !board && isAnyGamesPgn(game) && game.hasMoves() &&
            (chosen->variant->lettering == Lettering::WithI ||
             !opensOnCentre(game, *chosen->variant)))
            return atLine(game.moves[1].line,
                          phrase("Records",
                                 "No tag names this game, and it does not start on K10, so it may "
                                 "be chess. To open it, add a tag such as [Game \"Renju\"]."));
    } else if (const auto agreed = agreedBy(claims.names)) {
        // That site plays every game on its Pente board, and states no size.
        if (!board && equalsIgnoringCase(game.tag({"site"}).text, "pente.org"))
            board = Size{19, 19};
        chosen = board ? onBoard(*agreed, *board) : *agreed;
    } else {
        return agreed.error();
    }
    if (board && (!chosen || chosen->variant->board != *board))
        return atLine(
            claims.size.text.empty() ? claims.names.front().line : claims.size.line,
            phrase("Records",
                   "Its board is %1 × %2, and Quadrille does not play this game on that size.")
                .with(board->columns)
                .with(board->rows));
    if (claims.setUp && !game.setUp && !game.hasTag(setUpTag))
        return atLine(*claims.setUp,
                      phrase("Records", "Its stones are set up in a way that cannot be read. An "
                                        "SGF or the forum's tag would open."));
    if (!chosen)
        return phrase("Records", "No game was found in it.");
    return *chosen;
}

FoundGame VariantChooser::prepare(Transcript game) {
    // A game of renju keeps the rule of its opening only if that is played here, and its swaps are
    // known.
    if (const std::string name = game.tag({"rules", "game"}).text;
        !game.hasTag(swapsTag) || !named(name) || gameOfOpeningRule(name) != "Renju")
        separateOpeningRule(game);
    const Result<GameVariant> rules = game.isTooLarge() ? tooManyMoves(maxNodes) : choose(game);
    if (!rules)
        return {[rules] { return ReadResult{{}, rules.error()}; }};
    return {[kept = std::make_shared<const Transcript>(std::move(game)), rules = *rules] {
        return rules.kind->foreignFormat.replay(*kept, *rules.variant);
    }};
}

} // namespace quadrille
