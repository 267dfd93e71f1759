#include "core/formats/old_lettering.h"

#include "core/base/point_notation.h"
#include "core/formats/move_words.h"

namespace quadrille {

Result<std::string> withColumnI(std::string_view text, std::size_t count) {
    constexpr Size board{15, 15};
    std::string renamed(text);
    for (const std::string_view word : moveWordsOf(text)) {
        if (count == 0 || !looksLikeAPoint(word))
            continue;
        --count;
        const auto point = parsePoint(board, word, Lettering::WithoutI);
        if (!point)
            return point.error();
        renamed[static_cast<std::size_t>(word.data() - text.data())] =
            columnLetter(point->column, Lettering::WithI);
    }
    return renamed;
}

} // namespace quadrille
