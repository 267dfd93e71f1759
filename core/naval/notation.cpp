#include "core/naval/notation.h"

#include "core/base/strings.h"

namespace quadrille::naval {
namespace {

template <class T>
Result<std::vector<T>> parseEach(Size sea, const std::vector<std::string_view>& names,
                                 Result<T> (*parse)(Size, std::string_view)) {
    std::vector<T> all;
    for (const std::string_view name : names) {
        const auto one = parse(sea, name);
        if (!one)
            return one.error();
        all.push_back(*one);
    }
    return all;
}

} // namespace

char rowLetter(int row) {
    return static_cast<char>('A' + row);
}

std::string formatCell(Cell cell) {
    return rowLetter(cell.row) + std::to_string(cell.column + 1);
}

std::string formatShip(const Ship& ship) {
    return formatCell(ship.first) + '-' + formatCell(ship.last());
}

std::string formatFleet(const Fleet& fleet, std::string_view separator) {
    std::vector<std::string> ships;
    for (const Ship& ship : fleet)
        ships.push_back(formatShip(ship));
    return join(ships, separator);
}

std::string formatSalvo(const Salvo& salvo, std::string_view separator) {
    std::vector<std::string> cells(salvo.size());
    std::ranges::transform(salvo, cells.begin(), formatCell);
    return join(cells, separator);
}

std::string formatAnswers(const Shots& shots) {
    std::vector<std::string> answers;
    for (const auto& [target, answer] : shots) {
        if (answer.kind == Answer::Kind::Sunk)
            answers.push_back(formatShip(answer.wreck));
        else
            answers.emplace_back(answer.kind == Answer::Kind::Hit ? "hit" : "miss");
    }
    return join(answers, "+");
}

Result<Cell> parseCell(Size sea, std::string_view text) {
    if (!text.empty()) {
        const Cell cell{upperCase(text.substr(0, 1)).front() - 'A',
                        parseNumber<short>(text.substr(1)).value_or(0) - 1};
        if (sea.contains(cell))
            return cell;
    }
    return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(text));
}

Result<Ship> parseShip(Size sea, std::string_view text) {
    const auto [oneEnd, otherEnd] = splitOnce(text, '-');
    const auto a = parseCell(sea, oneEnd);
    const auto b = parseCell(sea, otherEnd);
    if (a && b) {
        for (const Cell heading : axes)
            if (const Ship ship{std::min(*a, *b), heading, distance(*a, *b) + 1};
                ship.last() == std::max(*a, *b))
                return ship;
    }
    return phrase("Naval", "\"%1\" is not a straight line on the chart.").with(excerpt(text));
}

Result<Fleet> parseFleet(Size sea, std::string_view text) {
    return parseEach(sea, split(text, ','), parseShip);
}

Result<Salvo> parseSalvo(Size sea, std::string_view text) {
    return parseEach(sea, split(text, '+'), parseCell);
}

Result<Shots> parseAnswers(Size sea, const Salvo& salvo, std::string_view text) {
    const std::vector<std::string_view> answers = split(text, '+');
    if (answers.size() != salvo.size())
        return phrase("Naval", "Each shot needs one answer.");
    Shots shots;
    for (const std::string_view word : answers) {
        Answer answer{equalsIgnoringCase(word, "hit") ? Answer::Kind::Hit : Answer::Kind::Miss};
        if (answer.kind == Answer::Kind::Miss && !equalsIgnoringCase(word, "miss")) {
            const auto wreck = parseShip(sea, word);
            if (!wreck)
                return wreck.error();
            answer = {Answer::Kind::Sunk, *wreck};
        }
        shots.push_back({salvo[shots.size()], answer});
    }
    return shots;
}

std::string formatObservation(Size sea, const Fleet& fleet) {
    return std::to_string(sea.rows) + 'x' + std::to_string(sea.columns) + ' ' +
           formatFleet(fleet, ",");
}

std::optional<Fleet> parseObservation(Size sea, std::string_view text) {
    const std::string size = formatObservation(sea, {});
    if (!text.starts_with(size))
        return std::nullopt;
    const auto fleet = parseFleet(sea, text.substr(size.size()));
    return fleet ? std::optional(*fleet) : std::nullopt;
}

} // namespace quadrille::naval
