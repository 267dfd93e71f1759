#include "core/lines/gomocup/limits.h"

#include "core/base/strings.h"

#include <algorithm>

namespace quadrille::lines::gomocup {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

void Limits::read(std::string_view info) {
    const auto [key, value] = splitOnce(info, ' ');
    if (Status taken = set(lowerCase(key), value); !taken)
        complaint_ = std::move(taken);
}

Status Limits::set(std::string_view key, std::string_view value) {
    if (key != "timeout_turn" && key != "timeout_match" && key != "time_left" &&
        key != "max_memory")
        return success;
    // The time left can be negative after an overrun.
    const auto number = parseNumber<std::int64_t>(value);
    if (!number || (*number < 0 && key != "time_left"))
        return Text::verbatim("expected a number after INFO " + std::string(key) + ", not \"" +
                              excerpt(value) + '"');
    const milliseconds time = std::clamp<milliseconds>(milliseconds(*number), 0ms, 24h);
    if (key == "max_memory")
        memory_ = *number == 0
                      ? defaultMemory
                      : static_cast<std::size_t>(std::min<std::int64_t>(*number, defaultMemory));
    else if (key == "timeout_turn")
        turnTime_ = time;
    else if (key == "timeout_match")
        timeLeft_ = matchTime_ = time > 0ms ? std::optional(time) : std::nullopt;
    else
        timeLeft_ = time < 24h ? std::optional(time) : std::nullopt;
    return success;
}

void Limits::spend(milliseconds time) {
    if (timeLeft_)
        timeLeft_ = std::max(*timeLeft_ - time, 0ms);
}

} // namespace quadrille::lines::gomocup
