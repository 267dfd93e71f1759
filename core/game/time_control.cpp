#include "core/game/time_control.h"

#include "core/base/strings.h"

namespace quadrille {

std::string TimeControl::format() const {
    return std::to_string(initial.count()) + '+' + std::to_string(increment.count());
}

Result<TimeControl> TimeControl::parse(std::string_view text) {
    using std::chrono::seconds;
    const auto [left, right] = splitOnce(text, '+');
    const TimeControl control{seconds(parseNumber(left).value_or(0)),
                              seconds(right.empty() ? 0 : parseNumber(right).value_or(-1))};
    if (control.initial.count() > 0 && control.initial <= longestInitial &&
        control.increment.count() >= 0 && control.increment <= longestIncrement)
        return control;
    return phrase("Record", "\"%1\" is not a clock. It takes up to %2 seconds for the game and %3 "
                            "for each move, as in 600+5.")
        .with(excerpt(text))
        .with(seconds(longestInitial).count())
        .with(longestIncrement.count());
}

} // namespace quadrille
