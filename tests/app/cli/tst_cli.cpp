#include "app/cli/command_line.h"
#include "core/arena/score.h"
#include "core/storage/files.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace quadrille;

class CliTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QStringList lines;
        QString errors;
    };

    static Run run(const QString& call, const std::string& input = {},
                   const QStringList& files = {}) {
        std::istringstream in(input);
        std::ostringstream out;
        std::ostringstream err;
        QStringList arguments = ("cli " + call).split(' ', Qt::SkipEmptyParts) + files;
        // Left to themselves, these two play differently each time.
        if ((call.startsWith("engine ") || call.startsWith("arena ")) && !call.contains("--seed"))
            arguments << "--seed" << "1";
        const auto status = cli::run(arguments, {in, out, err});
        return {static_cast<int>(status),
                QString::fromStdString(out.str()).split('\n', Qt::SkipEmptyParts),
                QString::fromStdString(err.str())};
    }

    /// The first word of each line, with any move shown as "move".
    static QString gist(const Run& result) {
        static const QRegularExpression move(R"(^(\d+,\d+|[A-T]\d+(-[A-T]\d+)?)$)");
        QStringList words;
        for (const QString& line : result.lines)
            words << line.section(' ', 0, 0).replace(move, "move");
        return words.join(' ');
    }

private slots:
    void helpAndVersionSucceed() {
        QCOMPARE(run("--help").status, 0);
        QVERIFY(
            run("--help").lines.contains("  naval: french international grand paper small custom"));
        QVERIFY(run("--version").lines.at(0).startsWith("quadrille-cli "));
    }

    void solitaireFindsAGameAndJudgesGames() {
        const Run found = run("solitaire search --rules 5D --ms 1 --seed 1");
        const Run judged =
            run("solitaire replay --rules 5d", found.lines.at(0).toStdString() + "\n\n0,0\n");
        QCOMPARE(judged.lines,
                 (QStringList{QString::number(found.lines.at(0).count(' ') + 1) + "\t0", "0\t28",
                              "illegal\tmove 1: \"0,0\" is not a move such as 4,3/0,3/4,3."}));
        QCOMPARE(judged.status, 1);
        QCOMPARE(run("solitaire replay --rules 4T").status, 2);
    }

    void ultimateIsARuleSetOfMorpion() {
        QCOMPARE(run("levels morpion --rules ultimate").lines.back(), "master");
        QCOMPARE(run("levels ultimate").status, 2);
        QCOMPARE(run("replay morpion --rules ultimate", "e5 e6\nE5 A1\n").lines,
                 (QStringList{"E5 E6\t*\t-",
                              "illegal\tmove 2: The last move sends you to the middle grid."}));
        QCOMPARE(run("analyse morpion --rules ultimate --lines 2 --ms 1", "E5\n").lines.size(), 2);
        QCOMPARE(
            run("arena morpion pupil novice --rules ultimate --games 2 --openings random").status,
            0);
    }

    void theUltimateEngineTakesTheMovesInOrder() {
        // A novice mostly takes a grid when it can, and does with this seed.
        const QString engine = "engine morpion --rules ultimate --level novice --seed 2";
        const std::string twoInTheMiddle = "BOARD\n5,3,1\n7,1,2\n3,5,1\n1,7,2\nDONE\n";
        QCOMPARE(run(engine, "START 9\n" + twoInTheMiddle + "TAKEBACK 4,4\nPLAY 4,4\n").lines,
                 (QStringList{"OK", "4,4", "OK", "4,4"}));
        QCOMPARE(
            gist(run(engine,
                     "BEGIN\nSTART 15\nSTART 9\nBOARD\n4,4,1\nDONE\nBOARD\n4,4,1\n0,0,2\nDONE\n"
                     "TURN 9,0\nTAKEBACK 0,0\nINFO timeout_turn x\nBEGIN\nBEGIN\nBEGIN\nHELLO\n")),
            "ERROR ERROR OK ERROR ERROR ERROR ERROR ERROR move ERROR UNKNOWN");
    }

    void bimaruMakesDifferentPuzzlesAndSolvesThem() {
        const Run made = run("bimaru make --size 6 --grade 3 --count 20 --seed 1");
        QCOMPARE(QSet(made.lines.begin(), made.lines.end()).size(), 20);
        QCOMPARE(run("bimaru make --size 6 --grade 3 --seed 1").lines, made.lines.first(1));
        QCOMPARE(
            run("bimaru solve", made.lines.join('\n').toStdString()).lines.filter("one\t").size(),
            20);

        const Run mixed =
            run("bimaru solve", "2,1 2,0,1 1,1,1 A1=left\n2,1 2,0,1 1,1,1 -\n2 1,1 1,1 -\n2\n \n");
        QCOMPARE(mixed.status, 1);
        QCOMPARE(mixed.lines.first(3),
                 QStringList({"one\tA1-A2 C3-C3", "several\tA1-A2 C3-C3", "none"}));
        QVERIFY(mixed.lines.at(3).startsWith("illegal\t"));
        for (const char* call :
             {"bimaru", "bimaru solve x", "bimaru make --size 6", "bimaru make --size 5 --grade 1",
              "bimaru make --size 6 --grade 5"})
            QCOMPARE(run(call).status, 2);
    }

    void theNavalEngineKeepsOffTheIslandsThatItIsToldOf() {
        const Run game =
            run("engine naval --level deckhand", "new 1x5 2 apart islands=A1,A2,A5\nplace\n");
        QCOMPARE(game.lines, QStringList({"ok", "A3-A4"}));
        QCOMPARE(run("arena naval sailor admiral --games 2 --rules small --islands yes").status, 0);
    }

    void analyseGivesLinesBestFirst() {
        const Run won =
            run("analyse pente --lines 2 --ms 60000", "K10 A1 N10 A3 M10 A5 L10 A7\nK10 K10\n");
        QCOMPARE(won.status, 1);
        QVERIFY(won.lines.first().startsWith("win 1\t") &&
                won.lines.last().startsWith("illegal\t"));
        const Run small = run("analyse morpion --lines 2", "B2 A1 A2\n");
        QVERIFY(small.lines.at(0).startsWith("50\t6\tC2 ") &&
                small.lines.at(1).startsWith("loss 1\t6\t"));
    }

    void convertWritesEachFormatAndNamesWhatIsLost() {
        const QTemporaryDir folder;
        const auto fileOf = [&](const QString& text) {
            return writeFile(folder.filePath("game"), text.toUtf8())
                       ? QStringList(folder.filePath("game"))
                       : QStringList();
        };
        const QString renju = "(;GM[4]RU[4]PB[Ann]PW[Bob];B[hh]C[Centre];W[ig];B[ji])";
        for (const QString format : {"qgame", "pgn", "sgf", "psq"}) {
            const Run converted = run("convert --to " + format, {}, fileOf(renju));
            QCOMPARE(converted.errors.contains("The comments and the marks are left out."),
                     format == "psq");
            QCOMPARE(run("show", {}, fileOf(converted.lines.join('\n'))).lines,
                     QStringList("morpion\trenju\tH8 I9 J7\t*"));
        }
        const Run refused = run("convert --to psq", {}, fileOf("K10 L9"));
        QVERIFY(refused.status == 1 && refused.lines.isEmpty() &&
                refused.errors.contains("captures"));
        QCOMPARE(run("convert --to doc", {}, fileOf("K10")).status, 2);
    }

    void theLibraryHoldsEachGameOnce() {
        const QTemporaryDir folder;
        const QString games = folder.filePath("games");
        const QString library = folder.filePath("library");
        QVERIFY(writeFile(games, "K10 L9 N10 1-0\nK10 J11 G10 0-1\nK10 L9 K6\nK10 K10\n"));
        const Run added = run("library add --file", {}, {library, games});
        QCOMPARE(added.lines, QStringList("3 added, 0 already there, 1 unreadable"));
        QVERIFY(added.status == 1 && added.errors.contains("Line 4"));
        QCOMPARE(run("library add --file", {}, {library, games}).lines,
                 QStringList("0 added, 3 already there, 1 unreadable"));
        QCOMPARE(run("library explore pente --file", "K10\nK10 L9 A1\n", {library}).lines,
                 QStringList("L9\t3\t1\t1"));

        const Run notOne = run("library add --file", {}, {games, games});
        QVERIFY(notOne.status == 1 && notOne.errors.contains("damaged"));
        QVERIFY(readFile(games)->startsWith("K10 L9 N10"));
        for (const char* call : {"naval", "pente --side first", "pente --player Ann --side white"})
            QCOMPARE(run(QString("library explore ") + call).status, 2);
    }

    void aWrongCallExitsWithTwo() {
        for (const char* call :
             {"", "dance", "levels", "levels chess", "levels pente extra", "levels pente --seed 1",
              "--nonsense", "engine pente", "engine pente --level oracle",
              "engine pente --level novice --rules odd", "engine pente --level novice --threads 0",
              "engine naval --level tourist --seed x", "replay naval", "show", "solve morpion",
              "arena pente novice novice", "arena pente novice novice --games 0"}) {
            const Run result = run(call);
            QVERIFY2(result.status == 2 && result.lines.isEmpty() && !result.errors.isEmpty(),
                     call);
        }
    }

    void theNavalEngineFiresSalvos() {
        const Run played =
            run("engine naval --level admiral --seed 1",
                "new 5x5 2,2 apart salvo\nshoot 3\nfired A1\nhit\nshoot 2\nmiss\nshoot 1\n");
        QCOMPARE(gist(played), "ok error move error");
        QVERIFY(played.lines[2] == "A2 B1" || played.lines[2] == "B1 A2");
        QCOMPARE(gist(run("engine naval --level admiral", "new 5x5 2,2 apart\nshoot 2\n")),
                 "ok error");
        QVERIFY(run("arena naval admiral captain --games 2 --salvo yes --extra-shot yes")
                    .errors.contains("does not go with --salvo"));
    }

    void levelsComeWeakestFirst() {
        QCOMPARE(run("levels morpion --rules renju").lines,
                 run("levels pente").lines.filter(QRegularExpression("^(?!magazine)")));
        QCOMPARE(run("levels morpion").lines, (QStringList{"easy", "medium", "perfect"}));
        QCOMPARE(run("levels naval").lines.mid(0, 7).join(' '),
                 "deckhand tourist sailor bosun rover sea-wolf captain");
    }

    void replayJudgesEachLineAndGoesOn() {
        const Run result = run("replay pente", "K10 L9 K11\nk10 l10 a1 m10 n10\r\nK10 zz\n");
        QCOMPARE(result.status, 1);
        QVERIFY(result.lines.at(0).startsWith("illegal\tmove 3: "));
        QCOMPARE(result.lines.at(1), "K10 L10 A1 M10 N10\t*\t2\t0\t3");
        QCOMPARE(result.lines.at(2), "illegal\tmove 2: \"zz\" is not on the board.");
        const std::string win = "K10 A1 L10 A3 M10 A5 N10 A7 O10";
        QVERIFY(run("replay pente --rules casual", win).lines.at(0).endsWith("\t1-0\t0\t0\t9"));
        QCOMPARE(run("replay pente --rules casual", win + " A9").lines.at(0),
                 "illegal\tmove 10: The game is over.");
    }

    void showPrintsWhatItCanRead() {
        const Run result =
            run("show", {}, {"missing.qgame", QUADRILLE_FIXTURES "/morpion-format-1.qgame"});
        QCOMPARE(result.lines, QStringList{"morpion\t3x3\tB2 A2 A1 A3 C3\t1-0"});
        QCOMPARE(result.errors, "missing.qgame: There is no such file.\n");
        QCOMPARE(result.status, 1);
    }

    void arenaPrintsTheScoreAndItsInterval() {
        QCOMPARE(run("arena morpion perfect perfect --games 4").lines.at(0),
                 "perfect against perfect: 2/4 = 50.0% (95% interval: 15.0% to 85.0%); 0 won, 4 "
                 "drawn, 0 lost");
        QCOMPARE(qRound(Score{81, 0, 182}.interval().first * 1e4), 2553);
    }

    void arenaPlaysAnotherBuildFromPairedOpenings() {
        const QString call =
            "arena pente club apprentice --games 2 --openings random --jobs 2 --sprt 10 --rival";
        const Run result = run(call, {}, {QUADRILLE_PROGRAM});
        QVERIFY(result.lines.at(0).contains("/2 = "));
        QVERIFY(result.lines.at(1).startsWith("sequential test of +10 Elo against +0: undecided"));
        QCOMPARE(run(call, {}, {"no-such-program"}).status, 1);
        QCOMPARE(run("arena naval rover rover --games 2 --openings random").status, 2);
        QCOMPARE(run("arena morpion easy easy --games 2 --openings random").status, 2);
    }

    void arenaSeatsAnyEngineAndKeepsTheGames() {
        const QTemporaryDir folder;
        const QString saved = folder.filePath("games.qgame");
        for (const auto& [game, rules] : {std::pair{"naval", "french"},
                                          {"morpion", "gomoku-swap2"},
                                          {"morpion", "renju"},
                                          {"pente", "swap2"}}) {
            const QString level = run(QString("levels ") + game).lines.at(1);
            const QString engine = QString(R"(engine:"%1" engine %2 --level %3 --rules %4)")
                                       .arg(QUADRILLE_PROGRAM, game, level, rules);
            const Run result =
                run(QString("arena %1 --rules %2 --games 2 --ms 20 --save").arg(game, rules), {},
                    {saved, engine, engine});
            QCOMPARE(result.lines.at(1), "forfeits: 0 and 0");
        }
        QCOMPARE(run("show", {}, {saved}).lines.size(), 8);
        const Run lost = run("arena morpion easy engine:no-such-program --games 2");
        QVERIFY(lost.lines.at(0).contains(": 2/2 = ") && lost.errors.contains("does not exist."));
        QCOMPARE(lost.lines.at(1), "forfeits: 0 and 2");
    }

    void replayListsThePointsForbiddenToBlack() {
        const std::string cross = "G8 A1 I8 A3 H7 A5 H9 A7";
        QCOMPARE(run("replay morpion --rules renju", cross).lines.at(0),
                 QString::fromStdString(cross + "\t*\tH8"));
        QVERIFY(
            run("replay morpion --rules renju", cross + " H8").lines.at(0).endsWith("\t0-1\t-"));
        QVERIFY(run("replay morpion --rules gomoku", cross).lines.at(0).endsWith("\t*\t-"));
        QCOMPARE(run("replay morpion --rules five", "I8 pass O1 pass").lines.at(0),
                 "I8 pass O1 pass\t*\t-");
    }

    void theEncodingIsNamedOrAskedFor() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game");
        QVERIFY(writeFile(file, "[White \"C\x9Cur\"]\nK10 L9"));
        for (const char* command : {"show", "review", "convert --to pgn"}) {
            const Run refused = run(command, {}, {file});
            QVERIFY(refused.status == 1 && refused.lines.isEmpty());
            QVERIFY2(refused.errors.contains(
                         "Line 1: It is not UTF-8 text. Name its charset with --encoding"),
                     command);
        }
        QVERIFY(run("convert --to qgame --encoding windows-1252", {}, {file})
                    .lines.contains("first: human Cœur"));
        const QStringList files{folder.filePath("library"), file};
        QCOMPARE(run("library add --file", {}, files).status, 1);
        QCOMPARE(run("library add --encoding latin1 --file", {}, files).lines,
                 QStringList("1 added, 0 already there, 0 unreadable"));
        QCOMPARE(run("show --encoding martian", {}, {file}).status, 2);
    }

    void aPassIsShownAndJudged() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game");
        QVERIFY(writeFile(file, "(;GM[4];B[hh];W[];B[ih];W[aa])"));
        QCOMPARE(run("show", {}, {file}).lines, QStringList("morpion\tfive\tH8 pass I8 A15\t*"));
        const QStringList review = run("review", {}, {file}).lines;
        QVERIFY(review.at(1).startsWith("2\tpass\t") && !review.at(1).endsWith("pass"));
        QVERIFY(review.size() == 4 && !review.at(3).contains("best"));
    }

    void aBoardMayHaveUnevenNumbersOfStones() {
        const std::string four = "BOARD\n1,1,1\n2,1,1\n3,1,1\n4,1,1\n0,1,2\nDONE\n";
        QCOMPARE(run("engine morpion --level master", "START 15\n" + four).lines.at(1), "5,1");
        QCOMPARE(run("engine pente --level master", "START 19\n" + four).lines.at(1), "5,1");
        QCOMPARE(gist(run("engine morpion --level master",
                          "START 15\n" + four + "TAKEBACK 5,1\nTAKEBACK 0,1\nTAKEBACK 9,9\n")),
                 "OK move OK OK ERROR");
    }

    void givenRulesWinOverInfoRule() {
        // Six in a row is the only way to win.
        const std::string input = "START 15\nINFO rule 1\nINFO timeout_turn "
                                  "50\nBOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n"
                                  "0,14,2\n1,14,2\n2,14,2\n3,14,2\n9,9,2\nDONE\n";
        QCOMPARE(run("engine morpion --level perfect", input).lines.at(1), "4,14");
        QCOMPARE(run("engine morpion --level perfect --rules five", input).lines.at(1), "3,0");
        QCOMPARE(gist(run("engine morpion --level easy", "START 20\nTURN 19,19\n")), "OK move");
    }

    void theExplorerCountsOnePlayersGamesWithOneColour() {
        const QTemporaryDir folder;
        const QString library = folder.filePath("games");
        QVERIFY(writeFile(folder.filePath("club.pgn"),
                          "[White \"Ann\"] [Black \"Bob\"] K10 L9 1-0\n"
                          "[White \"Bob\"] [Black \"Ann\"] K10 K9 1-0\n"));
        run("library add --file", {}, {library, folder.filePath("club.pgn")});
        const auto replies = [&](const QString& flags) {
            return run("library explore pente " + flags + " --file", "K10\n", {library}).lines;
        };
        QCOMPARE(replies("--player ann").size(), 2);
        QCOMPARE(replies("--player ann --side second"), QStringList{"K9\t1\t1\t0"});
    }

    void solveKnowsEachRuleSetOfFiveInARow() {
        for (const QString rules :
             {"five", "five-20", "gomoku", "gomoku-swap2", "renju", "renju-taraguchi"})
            QVERIFY(run("solve morpion --ms 9000 --rules " + rules, "H8 H9 I8 F10 J8 A1\n")
                        .lines.at(0)
                        .startsWith("win\t2\t"));
    }

    void solvePrintsAProvedWinOrNone() {
        const Run result =
            run("solve pente --ms 300", "K10 A1 N10 A3 M10 A5 L10 J10\nK10 L9\nK10 K10\n");
        QCOMPARE(result.lines.mid(0, 2), (QStringList{"win\t1\tO10", "none"}));
        QVERIFY(result.lines.at(2).startsWith("illegal\t"));
    }

    void benchPrintsASpeed() { QVERIFY(run("bench naval").lines.at(0).endsWith("moves/s")); }

    void gomocupIsSpoken() {
        const Run pente =
            run("engine pente --level magazine",
                "ABOUT\r\nSTART 19\nINFO timeout_turn 100\nINFO rule 0\nBEGIN\nEND\nBEGIN\n");
        QVERIFY(pente.lines.at(0).startsWith("name=\"Quadrille\""));
        QCOMPARE(pente.lines.mid(1), (QStringList{"OK", "9,9"}));
        QCOMPARE(
            run("engine morpion --level perfect", "START 3\nBOARD\n0,0,2\n1,1,1\n1,0,2\nDONE\n")
                .lines.at(1),
            "2,0");
    }

    void startChoosesTheRulesUnlessTheyAreGiven() {
        const std::string input = "START 15\nTURN 14,14\nSTART 4\nTURN 4,4\nTURN 3,3\n";
        QCOMPARE(gist(run("engine morpion --level easy", input)), "OK move OK ERROR move");
        QCOMPARE(run("engine morpion --level easy --rules 4x4", input).lines.at(0),
                 "ERROR expected the board size 4, not \"15\"");
    }

    void boardListsCapturedStonesToo() {
        const char* input =
            "START 19\nBOARD\n9,9,2\n10,9,1\n0,0,2\n11,9,1\n12,9,2\n10,9,1\n18,18,2\nDONE\n";
        QCOMPARE(gist(run("engine pente --level magazine", input)), "OK move");
    }

    void aMalformedGomocupLineGetsOneError() {
        for (const std::string line :
             {"START 16", "START", "TURN", "TURN 1", "TURN 3,3", "TURN -1,0", "TURN 99999999999,1",
              "BOARD\nx\ny\nDONE", "BOARD\n0,0,4\nDONE", "BOARD\n0,0,1\n0,0,2\nDONE"})
            QCOMPARE(gist(run("engine morpion --level easy", "START 3\n" + line + "\nTURN 1,1\n")),
                     "OK ERROR move");
        QCOMPARE(gist(run("engine morpion --level easy", "BEGIN\n")), "ERROR");
    }

    void theNavalProtocolIsSpoken() {
        const char* input =
            "new 10x10 5,4,3,3,2,2 apart\nplace\nshoot\nmiss\nshoot\nhit\nquit\nshoot\n";
        const Run result = run("engine naval --level captain --seed 1", input);
        QCOMPARE(gist(result), "ok move move move");
        QCOMPARE(result.lines.at(1).split(' ').size(), 6);
        QCOMPARE(run("engine naval --level captain --seed 1", input).lines, result.lines);
    }

    void houseRulesReachTheEngineAndTheArena() {
        QCOMPARE(gist(run("engine naval --level admiral",
                          "new 5x12 6,1 touching diagonal\nplace\nshoot\n")),
                 "ok move move");
        QCOMPARE(run("arena naval admiral rover --games 2 --rules custom --rows 7 --extra-shot yes")
                     .status,
                 0);
        QVERIFY(run("arena naval admiral rover --games 2 --rows 7")
                    .errors.contains("needs --rules custom"));
    }

    void aWrongOrImpossibleNavalLineGetsOneError() {
        for (const std::string line :
             {"new", "new 10x10 5 near", "new 0x0 1 apart", "new 99x99 2 apart",
              "new 5x5 5,4,3,3,2 apart", "new 10x10 5,,2 apart", "shoot", "sunk", "sunk A1-B2",
              "sunk A1-A5", "miss please", "fire"})
            QCOMPARE(gist(run("engine naval --level rover",
                              "new 10x10 5,2 apart\nshoot\n" + line + "\nmiss\nshoot\n")),
                     "ok move error move");
        QCOMPARE(gist(run("engine naval --level rover",
                          "shoot\nnew 1x1 1 apart\nhit\nshoot\nmiss\nsunk A1-A1\nshoot\n")),
                 "error ok error move error error");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
