#include "core/pente/lessons.h"

#include "core/lines/coach/threats.h"
#include "core/pente/game.h"

namespace quadrille::pente {
namespace {

/// White is to move.
GameTree position(const std::string& white, const std::string& black) {
    return *GameTree::start(kind())->withSetUp("first " + white + ", second " + black);
}

auto leavesNo(Threat::Kind kind, Colour colour) {
    return [=](const State& after) {
        return std::ranges::none_of(threatsOn(after), [&](const Threat& threat) {
            return threat.kind == kind && threat.colour == colour;
        });
    };
}

} // namespace

std::vector<Exercise> lessons() {
    return {
        {"capture", phrase("Lessons", "The first capture"),
         phrase(
             "Lessons",
             "Two black stones stand next to one of yours. Close the bracket on their far side."),
         phrase("Lessons", "Exactly two stones are captured at a time. Five pairs win the game."),
         position("J10 K8", "K10 L10"), Exercise::Goal::Task,
         [](const State& after) { return after.captured.first > 0; }},
        {"five", phrase("Lessons", "Five in a row"),
         phrase("Lessons",
                "A row may run across, down or diagonally. Find the point that makes five."),
         phrase("Lessons",
                "That is the other way to win. Rows with a gap are the easiest to overlook."),
         position("H8 J9 L11 M12 K12", "G7 K8 L9 J12 N13"), Exercise::Goal::Task,
         [](const State& after) { return after.outcome == ColourOutcome::FirstWins; }},
        {"shield", phrase("Lessons", "Shield your pair"),
         phrase("Lessons", "Black is about to capture your pair. Take the point that it needs."),
         phrase("Lessons",
                "Three in a row cannot be captured. Stones a point apart are safer than a pair."),
         position("K10 L11", "M9 J9"), Exercise::Goal::Task,
         leavesNo(Threat::Kind::Exposed, Colour::First)},
        {"three", phrase("Lessons", "The open three"),
         phrase("Lessons", "Black has three in a row, with both ends open. Block it now: a four "
                           "would be too late."),
         phrase("Lessons",
                "An open four has two winning points, so answer every open three at once."),
         position("K10 K7 N13", "J11 K11 L11"), Exercise::Goal::Task,
         leavesNo(Threat::Kind::OpenThree, Colour::Second)},
        {"break", phrase("Lessons", "Break a four"),
         phrase("Lessons", "This four is open at both ends, so no block helps. But one of its "
                           "stones is in a pair."),
         phrase("Lessons", "A capture can undo a row that no stone could block."),
         position("K9 M8 G8 N13", "K10 H11 J11 K11 L11"), Exercise::Goal::Task,
         [](const State& after) { return !canWinAtOnce(after, Colour::Second); }},
        {"double", phrase("Lessons", "The double threat"),
         phrase("Lessons", "Make two open threes with one stone, then play on until you win."),
         phrase("Lessons", "Black could answer only one threat. That is how most games are won."),
         position("H10 J10 L12 L13", "G14 O7 G6 P14")}};
}

} // namespace quadrille::pente
