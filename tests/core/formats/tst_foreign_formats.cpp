#include "core/base/strings.h"
#include "core/lines/records/stones.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ForeignFormatsTest : public QObject {
    Q_OBJECT

    static Record recordIn(const QByteArray& text) { return *gamesIn(text)->front().record; }

    static QString movesOf(const Record& record) {
        const QString text = QString::fromStdString(formatRecord(record));
        return text.mid(text.indexOf("moves:") + 7).chopped(5).replace('\n', ' ');
    }

    static void row(const char* text, const QString& expected) { QTest::newRow(text) << expected; }

    static Export exportOf(const Record& record) {
        return *record.tree.kind().foreignFormat.files.front().write(record);
    }

private slots:
    void whatNamesTheRulesIsHonouredOrRefused_data() {
        QTest::addColumn<QString>("expected");
        for (const char* text :
             {"[Variant \"Keryo-Pente\"]\nK10 L9", "[Game \"Pente\"]\n[Variant \"keryo\"]\nK10 L9",
              "[Rules \"Keryo Pente\"]\nK10 L9", "Keryo-Pente\n\nK10 L9", "KERYO\nK10 L9",
              "Pente (Keryo)\nK10 L9", "Variant: Keryo rules\nK10 L9", "Keryo: K10 L9",
              "Keryo-Pente, round 3 of the final\nK10 L9",
              "Subject: Keryo game on pente.org\n\nHello,\n\n1. K10 L9",
              "Keryo\n[White \"Ann\"]\n\nK10 L9", "(;GM[101]RU[Keryo];B[K10];W[L9])",
              "[board]g=Speed Keryo-Pente m=K10,L9[/board]"})
            row(text, "keryo K10 L9 *");
        for (const char* text :
             {"[Game \"Pro-Pente\"]\nK10 L9",
              "[Game \"Pro Pente\"]\n[Variant \"Standard\"]\n[SetUp \"0\"]\nK10 L9",
              "We took the boat, and I got five in a row.\n\nK10 L9",
              "Subject: Keryo league\n\nPente\nK10 L9",
              "Sam, renju is dull next to this, so take a look.\nK10 L9",
              "Here is the Keryo game that we played last night.\nK10 L9",
              "Better than renju\nK10 L9", "Boat trip, day 2\nK10 L9", "Five mistakes\nK10 L9",
              "[Site \"renju.example\"]\nK10 L9\n",
              "Your second stone must leave the 5x5 box.\nK10 L9", "Setup is at 7\nK10 L9",
              "Reference: A12B34\n\nK10 L9", "Salut Caro,\n\nK10 L9",
              "Keryo next?\n[Game \"Pente\"]\nK10 L9", "Pente, 19x19\nK10 L9"})
            row(text, "pente K10 L9 *");
        row("[Board \"3\"]\n[Rules \"Tournament rule\"]\n[Site \"Club\"]\n[Result \"*\"]\nK10 L9\n",
            "pente K10 L9 *");
        row("Boat\n\n1. K10 L9 1-0\n\n1. K10 J9 0-1\n\nPoof-Pente\n1. K10 A1",
            "boat K10 L9 1-0 | boat K10 J9 0-1 | poof K10 A1 *");
        row("(;GM[118];B[A1])(;GM[125];B[K10])(;GM[129];B[B2])",
            "dk-pente A1 * | o-pente K10 * | swap2-keryo B2 *");
        row("D-Pente\nJ9 L9 1-0\n\nPente\nK10 L9 0-1", "d-pente J9 L9 1-0 | pente K10 L9 0-1");
        row("Keryo\nK10 L9 1-0\n\nStandard\nK10 L8 0-1", "keryo K10 L9 1-0 | pente K10 L8 0-1");
        row("[Game \"Gomoku\"]\nK10 L9", "gomoku K10 L9 *");
        for (const char* text :
             {"[White \"A\"]\n1. d4 d5 1-0", "[Game \"?\"] [SetUp \"0\"]\n1. d4 d5",
              "[Event \"Open\"]\n1. e4 e5 2. Nf3"})
            row(text, " ! Line 2: No tag names this game, and it does not start on K10, so it may "
                      "be chess. To open it, add a tag such as [Game \"Renju\"].");
        const QString unplayed = " ! Line %1: This is a game of %2, which Quadrille does not play.";
        row("[Game \"Pente\"]\n[Variant \"Hex\"]\nK10", unplayed.arg(2).arg("Hex"));
        row("Ultra-Pente final\nK10 L9", unplayed.arg(1).arg("Ultra-Pente"));
        row("Small Pente game\nG7 H8", unplayed.arg(1).arg("Small Pente"));
        row("Caro\n(;GM[4];B[hh])", unplayed.arg(1).arg("Caro"));
        row("(;GM[4]RU[8];B[hh])", unplayed.arg(1).arg("Caro"));
        row("Piskvorky 15x15, 11:11, 0\n8,8,0\nA\nB\n-1\n1,Caro", unplayed.arg(6).arg("Caro"));
        row("[Game \"Boat-Pente\"]\n[Variant \"Keryo\"]\nK10",
            " ! Line 2: It names two sets of rules, Boat-Pente and Keryo.");
        for (const char* text :
             {"(;GM[101]SZ[13];B[G7])", "[Game \"Pente\"] [Size \"13\"]\nG7", "Pente 13 × 13\nG7"})
            row(text, "small G7 *");
        for (const char* text : {"(;GM[103]SZ[13];B[G7])", "[BoardSize \"13x13\"]\nG7",
                                 "Piskvorky 13x13, 11:11, 0\n7,7,0"})
            row(text, " ! Line 1: Its board is 13 × 13, and Quadrille does not play this game on "
                      "that size.");
        for (const char* text : {"[SetUp \"1\"]\nK10", "[FEN \"19/19 w\"]\nK10", "Set-up: K10 L9"})
            row(text, " ! Line 1: Its stones are set up in a way that cannot be read. An SGF or "
                      "the forum's tag would open.");
    }
    void whatNamesTheRulesIsHonouredOrRefused() {
        QTEST(digest(QTest::currentDataTag()), "expected");
    }

    void ordinaryRecordsOpen_data() {
        QTest::addColumn<QString>("expected");
        for (const char* text :
             {"1. K10 $1 1. ... L9 $14 2. N11",
              "1. K10 L9 (1... J9 2. A1 (2. B1) 2. ... C1)\n2. N11",
              "1. K10\n(1. K10 A1) 1... L9 2. N11", "1. K10 L9$2 (1... J9)2. N11",
              "{Where\nK11 L11 M11\nmatter}\nK10 L9 N11", "K10L9\nN11", "1. 0 R1D1 2. R3U1",
              "1.)0,r1d1 2.)R3U1*", "See [board]g=Pente width=400\nm=K10,L9,N11[/board] for it",
              "[game]m=K10,L9,N11 wn=Ann bn=Bob[/game]"})
            row(text, "pente K10 L9 N11 *");
        row("0 L3 D3", "pente K10 G10 K7 *");
        row("K10 L3 D3", "pente K10 L3 D3 *");
        for (const char* text :
             {"h8i9j7", "H8I9J7", "h8i9j7. *", "Our game from last night: h8 i9\nj7",
              "From: bob@pente.org\n\nh8 i9 j7", "1. h8 i9 2. j7", "H8,I9,J7", "My game: h8i9j7",
              "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[ji])", "(;B[hh];W[ig];B[ji])",
              "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7\r\n10,9,310\r\n-1\r\n",
              "[Columns \"without I\"]\nH8 J9 K7", "H8 I9 J7", "15\n15\n3\n7 7\n6 8\n8 9\n"})
            row(text, "five H8 I9 J7 *");
        row("h8i9\nj7a1", "five H8 I9 J7 A1 *");
        row("K10 L9 (0-1)", "pente K10 L9 0-1");
        row("(;GM[4];B[hh]RE[1-0])", "five H8 1-0");
        row("h8 i9 1-0\n\n(;GM[4];B[hh])", "five H8 I9 1-0 | five H8 *");
        row("Game 1\n1. K10 L9\n\nGame 2\n1. K10 L11", "pente K10 L9 * | pente K10 L11 *");
        row("(;GM[4];B[hh](;W[ig])(;B[aa]))",
            "five H8 I9 * ? A variation is cut short. Line 1: Move "
            "2, B[aa]: \"B[aa]\" is not on the board.");
        row("h8j9", "five H8 J9 *");
        row("H8 J9 K7", "five H8 J9 K7 *");
        row("[Game \"Morpion\"] H8 J9 P1",
            "five H8 J9 * ! Line 1: Move 3, P1: \"P1\" is not on the board.");
        row("H8 G7 A1", "five H8 G7 A1 *");
        row("h8i9\nh8g7", "five H8 I9 * | five H8 G7 *");
        row("h8 i9\nh8 g7", "five H8 I9 * | five H8 G7 *");
        row("(;GM[4]RE[W+R];B[hh])", "five H8 0-1");
        row("1. K10 L9 (1... K10) 2. N11", "pente K10 L9 N11 * ? A variation is cut short. Line 1: "
                                           "Move 2, K10: There is already a stone on K10.");
    }
    void ordinaryRecordsOpen() { QTEST(digest(QTest::currentDataTag()), "expected"); }

    void aDamagedRecordIsNotTakenForAWholeOne_data() {
        QTest::addColumn<QString>("expected");
        row("[Result \"1-0\"]\n\n1. K10 L9\n",
            "pente K10 L9 * ! Line 3: The game seems cut short: its moves stop without a result.");
        row("1. K10 L9 (1... J9\n", "pente K10 L9 * ! Line 1: This variation is not closed.");
        row("1. K10 L9) 2. N10", "pente K10 L9 * ! Line 1: \")\" is out of place.");
        row("[board]g=Pente m=K10,L9",
            "pente K10 L9 * ! Line 1: The game is cut short: [/board] is missing.");
        row("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,5\n10,9,3\n-1",
            "five H8 * ! Line 3: \"9,x,5\" is not a move.");
        row("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,", "five H8 * ! Line 3: \"9,\" is not a move.");
        row("(;GM[101];B[K10];W[])",
            "pente K10 * ! Line 1: Move 2, pass: A player passes, which these rules do not allow.");
        row("Hello Bob, last night we played h8 i9\ni8 g7",
            "pente  * ! Line 1: \"Hello\" is not a move.");
        row("h8 j9 k7 oops k8", "five H8 J9 K7 * ! Line 1: \"oops\" is not a move.");
        row("0 R1 K10", "pente K10 L10 * ! Line 1: Move 3, K10: \"K10\" is not on the board.");
    }
    void aDamagedRecordIsNotTakenForAWholeOne() {
        QTEST(digest(QTest::currentDataTag()), "expected");
    }

    void noCutOfAnExportOpensAsAFinishedGame() {
        Record record{treeAfter(pente::kind(), "K10 L9 N10 M8 N7 J11")};
        QVERIFY(record.tree.terminate(Termination::Resignation, Seat::Second));
        const QByteArray whole = QByteArray::fromStdString(exportOf(record).text).trimmed();
        for (qsizetype length = whole.indexOf("1. K10"); length < whole.size(); ++length)
            for (const char* lineEnd : {"", "\r\n"})
                QVERIFY2(gamesIn(whole.first(length) + lineEnd)->front().fault,
                         whole.first(length).right(20));
    }

    void whatTheStandardsSayIsFollowed_data() {
        QTest::addColumn<QString>("expected");
        row("1. K10 L9 2. N10 ; M9?\nM8", "K10 L9 N10 comment: M9? M8");
        row("[Event \"x\"]\nK10; (;B[A1]) [Game \"Go\"]\n;  L8\nL9",
            "K10 comment: (;B[A1]) [Game \"Go\"] comment:  L8 L9");
        row("K10 ; L9 ; N10", "K10 L9 N10");
        row("1. K10 L9 ; 2. N10", "K10 L9 N10");
        row("1. K10 L9; 2. N10", "K10 L9 N10");
        row("%K10 A1\n[Event \"x\"]\n1. K10\n% (;B[A1])\nL9", "K10 L9");
        row("K10 {a\n\n[Event \"x\"]\nb} L9",
            "K10 comment: a comment: comment: [Event \"x\"] comment: b L9");
        row("(;GM[4];B[hh]TE[1];C[Why]W[ig]BM[2];B[aa]IT[];W[bb]DO[])",
            "H8 comment: ! I9 comment: ?? Why A15 comment: !? B14 comment: ?!");
        row("(;GM[4];B[hh]TR[aa:ba]LB[cc:a:b])",
            "H8 mark: triangle A15 mark: triangle B15 mark: label C13 a:b");
        row("(;GM[4];B[hh]C[one \\\nline\ntwo])", "H8 comment: one line comment: two");
        row("(;GM[101];B[K10]C[ann [1]: yes [2] (no); [3]];W[L9])",
            "K10 comment: ann [1]: yes [2] (no); [3] L9");
        row("(;GM[4];B[hh]C[a [b];W[ig]C[c [d]TR[aa])",
            "H8 comment: a [b I9 comment: c [d mark: triangle A15");
    }
    void whatTheStandardsSayIsFollowed() {
        const auto games = gamesIn(QTest::currentDataTag());
        QVERIFY(games->size() == 1 && !games->front().fault && !games->front().warning);
        QTEST(movesOf(*games->front().record), "expected");
    }

    void aTagMayHoldAnySign() {
        for (const auto& [tag, value] :
             {std::pair{"[Event \"é \\\"b\\\"] c \\\\\"]", "é \"b\"] c \\"},
              {"[Event \"C:\\é\\\"]", "C:\\é\\"},
              {"[Event “Cup”]", "Cup"},
              {"[Event \"“Cup”] 2\"]", "“Cup”] 2"}})
            QCOMPARE(recordIn(QByteArray(tag) + "\nK10").tag("Event"), value);
    }

    void aDateIsKeptAsFarAsItGoes() {
        for (const auto& [written, started, keepsTag] :
             {std::tuple{"1996", "1996", false},
              {"1996.??.??", "1996", false},
              {"1996-05", "1996-05", false},
              {"2025.01.19 15:50:24", "2025-01-19T15:50:24", false},
              {"2023年6月02日", "2023-06-02", false},
              {"2/29/2024", "2024-02-29", false},
              {"1996-12-27,28", "1996-12-27", true},
              {"2023-02-29", "2023-02", true},
              {"25/12/2024", "", true},
              {"05.01.2020", "", true},
              {"spring", "", true}}) {
            const Record record = recordIn(QByteArray("(;GM[4]DT[") + written + "];B[hh])");
            QCOMPARE(record.started, started);
            QCOMPARE(record.tag("Date"), keepsTag ? written : "");
        }
    }

    void movesThatNameNoGameBelongToThePreferredOne() {
        const auto under = [](const GameKind& kind, const char* rules) {
            return treeAfter(kind, "", {{rulesKey, rules}});
        };
        QCOMPARE(digest("K10 L9", under(pente::kind(), "keryo")), "keryo K10 L9 *");
        QCOMPARE(digest("B2 A1", under(morpion::kind(), "3x3")), "3x3 B2 A1 *");
        QCOMPARE(digest("K10 I9", under(morpion::kind(), "3x3")), "five K10 I9 *");
        QCOMPARE(digest("h8 i9", under(pente::kind(), "pente")), "five H8 I9 *");
        QCOMPARE(digest("0 R1", under(morpion::kind(), "five")), "pente K10 L10 *");
        QCOMPARE(digest("[Game \"Boat-Pente\"] K10", under(morpion::kind(), "five")), "boat K10 *");
        QVERIFY(
            digest("H8 G7", under(pente::kind(), "pente")).startsWith("pente  * ! Line 1: Move 1"));
    }

    void aPgnKeepsItsTagsCommentsAndVariations() {
        const Record record = recordIn("[Game \"Pente\"]\n[Event \"Cup\"]\n[Rated \"Y\"]\n[White "
                                       "\"A \"B\" [C]\"]\n[WhiteRating \"1812\"]\n[Moon \"full\"]\n"
                                       "[Termination \"time forfeit\"]\n\n{Start} 1. K10 L9?! "
                                       "{Too\nclose} ({Or} 1... J9 2. A1) 2. N10 1-0");
        QCOMPARE(movesOf(record), "comment: Start K10 L9 comment: ?! Too comment: close ( J9 "
                                  "comment: Or A1 ) N10 second loses on time");
        const Export exported = exportOf(record);
        QVERIFY(exported.losses.empty());
        for (const char* tag :
             {"[Event \"Cup\"]", "[Rated \"Y\"]", "[Player 1 Rating \"1812\"]", "[Moon \"full\"]"})
            QVERIFY2(exported.text.find(tag) != std::string::npos, tag);
        const Record back = recordIn(QByteArray::fromStdString(exported.text));
        QCOMPARE(movesOf(back), movesOf(record));
        QCOMPARE(back.players.first.name, "A \"B\" [C]");
    }

    void anSgfKeepsItsTreeAndItsPlayers() {
        const Record record = recordIn("(;GM[4]PB[Ann \\] "
                                       "x]PW[Bob]BR[1500]EV[Cup]DT[2020-03-01]RE[W+T];C[Mid;B[x\\]]"
                                       "B[hh]TR[aa][bb]LB[cc:A](;W[ig])(;W[gg];B[ff]))");
        QCOMPARE(movesOf(record), "H8 comment: Mid;B[x] mark: triangle A15 mark: triangle B14 "
                                  "mark: label C13 A I9 ( G9 F10 ) first loses on time");
        const Export exported = exportOf(record);
        QVERIFY(exported.losses.empty());
        const Record back = recordIn(QByteArray::fromStdString(exported.text));
        QCOMPARE(movesOf(back), movesOf(record));
        QCOMPARE(back.players,
                 (PerSeat<PlayerInfo>{PlayerInfo::human("Ann ] x"), PlayerInfo::human("Bob")}));
        QVERIFY(std::ranges::is_permutation(
            back.tags, std::vector<Tag>{{"Player 1 Rating", "1500"}, {"Event", "Cup"}}));
        QCOMPARE(back.started, "2020-03-01");
        QCOMPARE(morpion::kind().foreignFormat.toClipboard(record)->text, exported.text);
        QCOMPARE(morpion::kind().foreignFormat.toClipboard(recordIn("H8 I9"))->text, "h8i9");
        QVERIFY(morpion::kind().foreignFormat.toClipboard(recordIn("H8 I9"))->losses.empty());
        QCOMPARE(morpion::kind().foreignFormat.toClipboard(recordIn("H8 I9 1-0"))->losses.size(),
                 1U);
    }

    void aMessageAgreesWithItsCount() {
        QVERIFY(digest("15\n15\n1\n").endsWith("It should have 1 move, and has 0."));
        QVERIFY(digest("15\n15\n2\n").endsWith("It should have 2 moves, and has 0."));
    }

    void aMessageQuotesAccentsButNoControlCharacter() {
        QVERIFY(digest("[Game \"Échecs\"]\n1. e4 e5").contains("Échecs"));
        QCOMPARE(excerpt("é森\x1b"), "é森?");
    }

    void anExportNamesWhatItCannotHold() {
        Record record{treeAfter(pente::kind(), "K10"), {PlayerInfo::human("a\"] (;B[A1])"), {}}};
        record.tags = {{"FEN", "x"}, {"Board", "13x13"}};
        record.tree.annotate(record.tree.current()) = {"a}\n[Game \"Go\"]\nQuadrille record 1",
                                                       {{Markup::Shape::Circle, {}}}};
        const Export exported = exportOf(record);
        QCOMPARE(exported.losses.size(), 3U);
        QCOMPARE(digest(QByteArray::fromStdString(exported.text)), "pente K10 *");
    }

    void aGameOfEveryVariantComesBackFromItsExport() {
        Random random(1);
        for (const GameKind* kind : {&pente::kind(), &morpion::kind()})
            for (const ForeignVariant& variant : kind->foreignFormat.variants) {
                Record record{treeAfter(*kind, "", {{rulesKey, variant.rules.id}})};
                while (!record.tree.isOver())
                    QVERIFY(
                        record.tree.play(moveBy(record.tree, kind->levels[1].id, {random.next()})));
                for (const auto write :
                     {kind->foreignFormat.files[0].write, kind->foreignFormat.files[1].write,
                      kind->foreignFormat.toClipboard}) {
                    if (variant.names.empty())
                        continue;
                    // A move string names no rules, so it takes those of the tab that it is pasted
                    // in.
                    const std::string text = write(record)->text;
                    const auto tab = text.find('[') == std::string::npos
                                         ? std::optional(record.tree)
                                         : std::nullopt;
                    const ReadResult read = gamesIn(QByteArray::fromStdString(text), tab)->front();
                    QVERIFY(!read.fault);
                    QCOMPARE(lines::boardOf(read.record->tree).moves,
                             lines::boardOf(record.tree).moves);
                    QCOMPARE(lines::stonesOf(read.record->tree).outcome,
                             lines::stonesOf(record.tree).outcome);
                }
            }
    }

    void aGamePlayedHereIsExportedAsTheSiteWritesIt() {
        Record record{treeAfter(pente::kind(), "K10")};
        for (std::uint64_t seed = 0; !record.tree.isOver(); ++seed)
            QVERIFY(record.tree.play(moveBy(record.tree, "expert", {seed})));
        const QByteArray pgn = QByteArray::fromStdString(exportOf(record).text);
        QCOMPARE(pgn.count('\n'), pgn.count("\r\n"));
        QVERIFY(std::ranges::all_of(pgn.split('\n'),
                                    [](const QByteArray& line) { return line.size() <= 81; }));
        // The site's reader skips every third word.
        const QByteArrayList tokens = pgn.mid(pgn.indexOf("\r\n\r\n")).simplified().split(' ');
        for (qsizetype index = 0; index + 1 < tokens.size(); ++index)
            QCOMPARE(tokens[index].endsWith('.'), index % 3 == 0);
    }
};

QTEST_GUILESS_MAIN(ForeignFormatsTest)
#include "tst_foreign_formats.moc"
