#include "core/base/strings.h"
#include "core/import/record_import.h"
#include "tests/support/games.h"

#include <QStringEncoder>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class RecordImportTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const QString& text, QStringConverter::Encoding encoding,
                              bool withMark) {
        return QStringEncoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                                 : QStringConverter::Flag::Default)(text);
    }

    const QString pgn_ = "[Game \"Keryo-Pente\"]\r\n[Player 1 Name \"Zoé\"]\r\n[Result "
                         "\"0-1\"]\r\n\r\n1. K10 L9 2.\r\nN10 J8 0-1\r\n";
    const QString own_ = "Quadrille record 1\ngame: pente\nrules: keryo\nfirst: human "
                         "Zoé\nmoves:\nK10\nL9\nN10\nJ8\nfirst resigns\nend\n";
    const QString sgf_ =
        "(;FF[4]GM[104]PW[Zoé]RE[B]C[a \\] (bracket](;B[K10];W[L9](;B[N10];W[J8])(;B[A1])))";

private slots:
    void aFileAsPeopleKeepItGivesTheSameGame() {
        for (const QString& clean : {pgn_, own_, sgf_}) {
            for (const QByteArray& kept :
                 {clean.toUtf8(), encoded(clean, QStringConverter::Utf8, true),
                  encoded(clean, QStringConverter::Utf16LE, true),
                  encoded(clean, QStringConverter::Utf16BE, true), clean.toUtf8().replace("\r", ""),
                  clean.toUtf8().replace("\n", "\n\n"), clean.toUtf8().toLower(),
                  QByteArray("From: Max\nSubject: K10, then L9?\n\nHere it is:\n" + clean.toUtf8() +
                             "\n-- \nMax, flat 3\n"),
                  QByteArray("> " + clean.toUtf8().replace("\n", "\n> "))}) {
                QCOMPARE(digest(kept), "keryo K10 L9 N10 J8 0-1");
                QCOMPARE(lowerCase(gamesIn(kept)->front().record->players.first.name), "zoé");
            }
        }
    }

    void eachTextGivesItsGameOrItsFault_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) {
            QTest::newRow(text) << expected;
        };
        const char* plain = "pente K10 L9 N10 *";
        for (const char* text :
             {"K10 L9 N10", "1.K10 l9 2.n10", "k10,l9,n10", "K10\nL9\nN10\n",
              "1. K10 2. L9 3. N10 *", "1 K10 L9 2 N10", "My game: K10 L9 N10",
              "Hello,\nK10 L9 N10\n\nSee you", "1. K10 {good\nstart} 1... L9 2. N10 ?",
              "Quadrille record 1\ngame: pente\nmoves:\n1.K10, L9 2. N10\nend"})
            row(text, plain);
        row("K10 L9 K11", "casual K10 L9 K11 *");
        row("[Game \"Speed Boat-Pente\"] [Rated \"N\"]\n1. K10 L9 2. K11", "boat K10 L9 K11 *");
        row("[Rated \"Y\"]\nK10 L9 K11", "pente K10 L9 * ! Line 2: Move 3, K11: White's second "
                                         "stone must be at least three points from the centre.");
        row("K10 L9 Resign", "pente K10 L9 0-1");
        row("K10 L9 0-0", "pente K10 L9 1/2-1/2");
        row("K10 L9\nK10 J9\n", "pente K10 L9 * | pente K10 J9 *");
        row("1. K10 L9 1-0\n1. K10 J9\n1. K10 A1",
            "pente K10 L9 1-0 | pente K10 J9 * | pente K10 A1 *");
        row("[Game \"D-Pente\"]\n[Player's Swapped? \"Yes\"]\nA1 B2 C3 D4 E5 1-0",
            "d-pente A1 B2 C3 D4 white E5 0-1");
        row("[Game \"Gomoku\"] [Site \"Pente.org\"]\n1. K10",
            " ! Line 1: Its board is 19 × 19, and Quadrille does not play this game on that size.");
        row("K10 L9\nN1O J8", "pente K10 L9 * ! Line 2: \"N1O\" is not a move.");
        row("K10 L9\nNIO\nJ8", "pente K10 L9 * ! Line 2: \"NIO\" is not a move.");
        row("K10 L9\n\nNIO\nJ8", "pente K10 L9 * ! Line 3: \"NIO\" is not a move.");
        row("K1O L9 N10", "pente  * ! Line 1: \"K1O\" is not a move.");
        row("K10 L9 I10", "pente K10 L9 * ! Line 1: Move 3, I10: \"I10\" is not on the board.");
        row("1. K10 L9 2. N10 3. J8 A1 4. B2",
            "pente K10 L9 N10 * ! Line 1: The number 3 is out of place: a move before it is "
            "missing, or one too many.");
        row("K10 L9 1-0 N10", "pente K10 L9 * ! Line 1: \"N10\" comes after the result.");
        row("[Result \"1-0\"]\nK10 0-1",
            "pente K10 * ! Line 2: The result after the moves differs from the one above them.");
        row("K10 A1 N10 A3 M10 A5 L10 A7 O10 A9",
            "pente K10 A1 N10 A3 M10 A5 L10 A7 O10 1-0 ! Line 1: Move 10, A9: The game is over.");
        row("(;GM[101];B[K10];B[L9])", "pente K10 * ! Line 1: L9 is played out of turn.");
        row("(;GM[101];B[K10]",
            "pente K10 * ! Line 1: The game is cut short: a closing parenthesis is missing.");
        for (const char* text :
             {"K10-L9 N10!", "K10, L9, N10.", "K10\n\nL9\n\nN10#", "Hi\nK10\rL9\r\nN10",
              "K13 L12 was the key.\nK13\n1 thing {see\n[Rated \"Y\" ]\nMoves: K10 L9 N10",
              "K10 L9 N10 *\n\nMax\nN1 9GU", "(;FF [4];;B [K10];W[L9];B[N10])",
              "Quadrille record 1\ngame: pente\nmoves: K10 L9 N10\nend"})
            row(text, plain);
        for (const char* text : {"My games\n> K10 L9\nNext\n> K10 J9", "A: K10 L9\nB: K10 J9",
                                 "[Game \"Pente\"]\nK10 L9 *\n(;B[K10];W[J9])"})
            row(text, "pente K10 L9 * | pente K10 J9 *");
        row("Here it is: [Game \"Keryo-Pente\"]\nK10 L9 ½-½", "keryo K10 L9 1/2-1/2");
        row("K10 L9 Resign ?", "pente K10 L9 0-1");
        row("[Game 'Keryo-Pente']\n[Rated \"Y\"]\nK10",
            "pente  * ! Line 1: \"[Game 'Keryo-Pente']\" is not understood.");
        row("K10 L9\n\n2. N1O", "pente K10 L9 * ! Line 3: \"N1O\" is not a move.");
        row("K10 L9 1-0\nK10 L1l 0-1",
            "pente K10 L9 1-0 | pente K10 * ! Line 2: \"L1l\" is not a move.");
        row("[Rated \"Y\"]\nK10 {oops L9\n[Rated \"Y\"]\nK10 {fine} J9",
            "pente K10 * ! Line 2: A comment in braces is never closed. | pente K10 J9 *");
        row("[Site \"Pente.org\"]\n[Result \"1-0\"]\n\n1. K10 L9 2. N1",
            "pente K10 L9 N1 * ! Line 4: The game seems cut short: its moves stop without a "
            "result.");
        row("(;B[K10]);W[L9])", "pente K10 * ! Line 1: A move follows the closing parenthesis.");
        row("(;B[K10]C[nice;W[L9])", "pente K10 * ! Line 1: A closing bracket is missing.");
        row("Quadrille record 1\ngame: pente\nmoves:\n1. K10 L9\n2. N10\n3. J8 A1\nend",
            "pente K10 L9 N10 * ! Line 6: The number 3 is out of place: a move before it is "
            "missing, or one too many.");
        row("Dear all,\nnothing today.", "No game was found in it.");

        row("K10 K9 A1 K12 K11 B1 A2 A3 K13 J10 L10 M10\nK10 L9",
            "pente K10 K9 A1 K12 K11 B1 A2 A3 K13 J10 L10 M10 K10 L9 *");
        for (const char* text : {"19. S5 wins!\n[Game \"Pente\"]\nK10 L9 N10",
                                 "[Game over]\n[Game \"Pente\"]\nK10 L9 N10",
                                 "(;B[K10]C[or ;W[J9\\] here];W[L9];B[N10])"})
            row(text, plain);
        row("K10 L9\n\nOl0", "pente K10 L9 * ! Line 3: \"Ol0\" is not a move.");
        row("K10 L9\n\n(O10) (P9)", "pente K10 L9 *");
        row("[Game \"D-Pente\"]\n\n010\nL9",
            "d-pente  * ! Line 3: The number 10 is out of place: a move before it is missing, or "
            "one too many.");
        row("[Game 'Boat-Pente']\nK10 L9\n[Game \"Pente\"]\nK10",
            "pente  * ! Line 1: \"[Game 'Boat-Pente']\" is not understood. | pente K10 *");
        row("[Site \"Pente.org\"]\n[Result \"?\"]\n\n1. K10 L9 2. N1",
            "pente K10 L9 N1 * ! Line 4: The game seems cut short: its moves stop without a "
            "result.");
        row("(;B[K10];[L9])", "pente K10 * ! Line 1: \"[L9]\" is not understood.");
        row("(;b[k10]);w[l9])", "pente K10 * ! Line 1: A move follows the closing parenthesis.");
        row("[Player's Swapped? \"No\"]\nA1 B2", "d-pente A1 B2 *");
        row("[Site \"Pente.org\"]\nK10 K10 *",
            "pente K10 * ! Line 2: Move 2, K10: There is already a stone on K10. No tag names the "
            "game, so it was read as Pente.");
    }
    void eachTextGivesItsGameOrItsFault() { QTEST(digest(QTest::currentDataTag()), "expected"); }

    void formatsMayShareAFile() {
        const QString game = "keryo K10 L9 N10 J8 0-1";
        for (const QString& first : {pgn_, own_, sgf_})
            for (const QString& second : {pgn_, own_, sgf_})
                QCOMPARE(digest((first + '\n' + second).toLower().toUtf8()), game + " | " + game);
    }

    void anImpossibleDateOrTimeIsLeftOut() {
        const auto started = [](const QByteArray& tags) {
            return gamesIn(tags + "\nK10")->front().record->started;
        };
        QCOMPARE(started(R"([Date "2/29/2024"] [Time "10:00 AM"])"), "2024-02-29");
        QCOMPARE(started(R"([Date "25/12/2024"])"), "");
    }

    void aZipGivesItsGamesAndNothingElse() {
        const QByteArray zip = contentOf(QUADRILLE_FIXTURES "/download.zip");
        if (digest(zip).contains("libzip"))
            QSKIP("This build has no libzip.");
        QCOMPARE(digest(zip), "pente K10 L9 1-0 | pente K10 * ! In game/2: Line 3: Move 2, K10: "
                              "There is already a stone on K10.");
        QCOMPARE(digest(zip.first(zip.size() / 2)), "The zip is damaged.");
        QByteArray oneBad = zip;
        const qsizetype listed = oneBad.indexOf("game/1", oneBad.indexOf("PK\x01\x02"));
        const qsizetype checksum = oneBad.lastIndexOf("PK\x01\x02", listed) + 16;
        oneBad[checksum] = static_cast<char>(~oneBad[checksum]);
        QVERIFY2(digest(oneBad).startsWith(" ! In game/1: The zip is damaged. | pente K10 *"),
                 qPrintable(digest(oneBad)));
        QByteArray packedOtherwise = zip;
        packedOtherwise[checksum - 6] = 98;
        QVERIFY(digest(packedOtherwise).contains("its kind of compression"));
        // The size in the central directory is all that a bomb needs to show.
        QByteArray bomb = zip;
        bomb[bomb.indexOf("PK\x01\x02") + 27] = 0x40;
        QCOMPARE(digest(bomb), "It unpacks to more than 256 MiB.");
    }

    void theLimitsAreNamed() {
        QVERIFY(
            digest("(;GM[101]" + QByteArray(20'000, '(')).endsWith("nested more than 10000 deep."));
        std::size_t visited = 0;
        QCOMPARE(errorOf(findGames(QByteArray("(;GM[4])").repeated(1'000'001), {{cli::gameKinds()}},
                                   [&](const FoundGame&) { return ++visited > 0; })),
                 "It holds more than 1000000 games.");
        QCOMPARE(visited, 0U);
        QCOMPARE(digest("\n" + QByteArray("K10 ").repeated(300'000)),
                 "pente  * ! Line 2: It is longer than 1 MiB.");
        QCOMPARE(digest(QByteArray(20'000'001, '\n')), "It has more than 20000000 lines.");
    }

    void gamesComeOneAtATimeAndTheSearchCanBeStopped() {
        const QByteArray many = (pgn_ + sgf_ + '\n' + own_).toUtf8().repeated(200);
        std::stop_source stop;
        std::vector<double> shares;
        int visited = 0;
        QVERIFY(findGames(many,
                          {{cli::gameKinds(),
                            {},
                            stop.get_token(),
                            [&](double done) { shares.push_back(done); }}},
                          [&](const FoundGame&) {
                              if (++visited == 300)
                                  stop.request_stop();
                              return true;
                          }));
        QVERIFY(visited >= 300 && visited <= 301);
        QVERIFY(std::ranges::is_sorted(shares) && shares.back() > 0.45 && shares.back() < 0.55);
    }

    void anAgreedDrawIsKeptInOurOwnFormat() {
        const Record record = *gamesIn("K10 1/2-1/2")->front().record;
        QCOMPARE(parseRecord(formatRecord(record), cli::gameKinds())->tree.outcome(),
                 Outcome::Draw);
    }
};

QTEST_GUILESS_MAIN(RecordImportTest)
#include "tst_record_import.moc"
