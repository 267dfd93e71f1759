#include "core/formats/foreign/transcript.h"

#include "core/base/strings.h"
#include "core/formats/numbered_line.h"

#include <algorithm>

namespace quadrille {

bool isUnknownValue(std::string_view value) {
    return value.empty() || value == "?" || value == "*" || value == "-";
}

Text notAMove(std::string_view word) {
    return phrase("Records", "\"%1\" is not a move.").with(excerpt(word));
}

bool Transcript::hasTag(std::string_view name) const {
    return std::ranges::any_of(
        tags, [&](const Field& field) { return equalsIgnoringCase(field.name, name); });
}

Transcript::Word Transcript::tag(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names)
        for (const Field& field : tags)
            if (equalsIgnoringCase(field.name, name) && !isUnknownValue(field.value.text))
                return field.value;
    return {};
}

void Transcript::setTag(std::string_view name, Word value) {
    if (tags.size() == maxTags)
        fail(value.line, phrase("Records", "It has more than %1 tags.").with(maxTags));
    else
        tags.push_back({std::string(name), std::move(value)});
}

void Transcript::placeStone(Colour colour, Word point) {
    if (std::vector<Word>& stones = setUpFrom(point.line).stones[colour]; stones.size() < maxMoves)
        stones.push_back(std::move(point));
    else
        fail(point.line, tooManyMoves(maxMoves));
}

void Transcript::setCaptured(Colour captor, const Word& stones) {
    if (const auto count = parseNumber<std::uint8_t>(stones.text))
        setUpFrom(stones.line).captured[captor] = *count;
    else
        fail(stones.line, notUnderstood(stones.text));
}

std::size_t Transcript::addMove(std::size_t parent, std::string_view point, int line) {
    if (moves[parent].ply == maxMoves || isTooLarge())
        fail(line, tooManyMoves(isTooLarge() ? maxNodes : maxMoves));
    if (fault)
        return parent;
    moves.push_back({static_cast<std::uint32_t>(points.size()), line,
                     static_cast<std::uint32_t>(parent),
                     static_cast<std::uint16_t>(moves[parent].ply + 1), parent == last});
    // A zero in the text must not make it pass for a shorter one.
    std::ranges::replace_copy(point, std::back_inserter(points), '\0', '?');
    points += '\0';
    if (parent == last)
        last = moves.size() - 1;
    return moves.size() - 1;
}

void Transcript::addComment(std::size_t move, std::string_view text, std::string_view separator) {
    if (fault || trimmed(text).empty())
        return;
    std::string& comment = notes[move].comment;
    comment.append(comment.empty() ? "" : separator).append(trimmed(text));
}

void Transcript::fail(int line, const Text& reason) {
    if (!fault)
        fault = atLine(line, reason);
}

} // namespace quadrille
