#include "core/migrations/old_lettering.h"

#include "core/base/point_notation.h"
#include "core/formats/move_words.h"

namespace quadrille {
namespace {

Result<std::string> renamed(std::string_view text, std::size_t count, Lettering from,
                            Lettering to) {
    constexpr Size board{15, 15};
    std::string result(text);
    for (const std::string_view word : moveWordsOf(text)) {
        if (count == 0 || !looksLikeAPoint(word))
            continue;
        --count;
        const auto point = parsePoint(board, word, from);
        if (!point)
            return point.error();
        result[static_cast<std::size_t>(word.data() - text.data())] =
            columnLetter(point->column, to);
    }
    return result;
}

} // namespace

Result<std::string> withColumnI(std::string_view text, std::size_t count) {
    return renamed(text, count, Lettering::WithoutI, Lettering::WithI);
}

std::string withoutColumnI(std::string_view text) {
    const auto old = renamed(text, std::string_view::npos, Lettering::WithI, Lettering::WithoutI);
    return old ? *old : std::string(text);
}

} // namespace quadrille
