#include "core/lines/levels/book.h"
#include "core/lines/move_list.h"
#include "core/lines/position_key.h"
#include "core/morpion/rules.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::lines;

class BookTest : public QObject {
    Q_OBJECT

    static std::set<std::string> picksAfter(const Book& book, const char* moves) {
        std::set<std::string> picks;
        Random random(1);
        for (int round = 0; round < 100; ++round)
            if (const auto move = book.pick(*playAll({}, moves), random))
                picks.insert(formatMove({}, *move));
        return picks;
    }

private slots:
    void itSeesThroughSymmetriesAndMoveOrders() {
        const Book book = *Book::parse({}, "K10: L9\nK10 L9 N10 M7: L12 A1\n");
        QCOMPARE(picksAfter(book, "K10"), (std::set<std::string>{"J11", "J9", "L11", "L9"}));
        QCOMPARE(picksAfter(book, "K10 H7 G10 J9"), (std::set<std::string>{"J12", "T1"}));
        QVERIFY(picksAfter(book, "K10 L9").empty());
    }

    void anIllegalMoveIsRefused() {
        QCOMPARE(test::errorOf(Book::parse({}, "K10: K10")), "There is already a stone on K10.");
    }

    void theShippedBooksGiveEachColourAChoiceOfIdeas() {
        for (const Rules& rules : {Rules(), morpion::rulesFor(15, 5)}) {
            const Book& book = Book::standardFor(rules);
            const State first = *play(State{rules}, rules.board.centre());
            for (const State& state : {first, *play(first, rules.board.centre() + Cell{1, 1})}) {
                std::set<Cell> ideas;
                Random random(1);
                for (int round = 0; round < 50; ++round)
                    ideas.insert(keyOf(state).classOf(book.pick(state, random).value()));
                QVERIFY(ideas.size() > 1);
            }
        }
    }
};

QTEST_GUILESS_MAIN(BookTest)
#include "tst_book.moc"
