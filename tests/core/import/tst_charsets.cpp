#include "core/import/record_import.h"
#include "tests/support/games.h"

#include <QStringEncoder>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class CharsetsTest : public QObject {
    Q_OBJECT

    /// The first player of each game, with any warning, and the reason of each misfit.
    static QString read(const QByteArray& content, const Charset& charset = {}) {
        QStringList found;
        const auto add = [&](const std::string& text) { found << QString::fromStdString(text); };
        const Status status = findGames(
            content,
            {{cli::gameKinds()},
             charset,
             [&](const Misfit& misfit) { add(misfit.reason.english()); }},
            [&](const FoundGame& game) {
                const ReadResult result = game.read();
                add(result.fault ? result.fault->english() : result.record->players.first.name);
                if (result.warning)
                    add(result.warning->english());
                return true;
            });
        return status ? found.join(" | ") : errorOf(status);
    }

    static QByteArray sgf(const QByteArray& charset, const QByteArray& name) {
        return "(;GM[4]PB[" + name + "]CA[" + charset + "]RE[W+R];B[hh])\n";
    }

private slots:
    void anSgfIsReadInItsOwnCharset() {
        QCOMPARE(read(sgf("windows-1252", "C\x9Cur d\x92or")), "Cœur d’or");
        QCOMPARE(read(sgf("ISO-8859-1", "C\x9Cur")), "Cœur");
        QCOMPARE(read(sgf("gb2312", "\xCD\xF5")), "王");
        QCOMPARE(read(sgf("utf8", "Zoé")), "Zoé");
        QCOMPARE(read(sgf("ANSI", "Zoe")), "Zoe");
    }

    void aSecondByteIsNotTakenForABackslashOrABracket() {
        QCOMPARE(read(sgf("Shift_JIS", "\x95\x5C")), "表");
        QCOMPARE(digest(sgf("Shift_JIS", "\x95\x5C")), "five H8 0-1");
        QCOMPARE(read(sgf("Shift_JIS", R"(a\]b)")), "a]b");
        QCOMPARE(read(sgf("Big5", "\xA4\x5D\xA5\x5C")), "也功");
    }

    void eachTreeHasItsOwnDeclaration() {
        QCOMPARE(read(sgf("windows-1251", "\xDF") + sgf("windows-1251", "\xDE") +
                      sgf("UTF-8", "Zoé") + sgf("windows-1252", "\xDF")),
                 "Я | Ю | Zoé | ß");
    }

    void aDeclarationEndsWithItsTree() {
        const QByteArray cyrillic = sgf("windows-1251", "\xDF");
        QCOMPARE(read("Renju\n" + cyrillic + "(;GM[4]PB[Zoé];B[hh])" + cyrillic +
                      "[White \"Zoé\"] K10 *\n" + cyrillic),
                 "Я | Zoé | Я | Zoé | Я");
        QCOMPARE(read(cyrillic + "\n[White \"\xDF\"] K10"), "Line 3: It is not UTF-8 text.");
        QCOMPARE(read("[White \"Zoé\"] K10 {Like (;CA[Big5]) here}"), "Zoé");
    }

    void aByteOrderMarkOutranksADeclaration() {
        QCOMPARE(read("\xEF\xBB\xBF" + sgf("gb2312", "Zoé")), "Zoé");
    }

    void anXmlFileIsReadInItsOwnCharset() {
        QCOMPARE(read("<?xml version='1.0' encoding='windows-1251'?><database><player id='1' "
                      "name='\xDF'/><game black='1'><move>h8</move></game></database>"),
                 "Я");
    }

    void bytesThatDoNotFitAreNotGuessedAt() {
        const QByteArray pgn = "[Game \"Pente\"]\n[White \"Zo\xE9\"]\nK10";
        QCOMPARE(read(pgn), "Line 2: It is not UTF-8 text.");
        QCOMPARE(read(pgn, {"windows-1252"}), "Zoé");
        QCOMPARE(read(sgf("UTF-8", "\xCD\xF5")), "Line 1: It is not UTF-8 text.");
        QCOMPARE(read(sgf("UTF-8", "\xCD\xF5"), {"GBK"}), "王");

        const QByteArray wide = QStringEncoder(QStringConverter::Utf16BE)(u"[White \"Ann\"]\nK10");
        QCOMPARE(read(wide), "It is not UTF-8 text.");
        QCOMPARE(read(wide, {"UTF-16BE"}), "Ann");
    }

    void theLastLetterIsNotHeldBack() { QCOMPARE(*toUtf8("Ha", {"windows-1258"}), "Ha"); }

    void oneStrayByteSpoilsOnlyItself() {
        const QByteArray pgn = "[White \"Zoé\"]\nK10 {a\xFF}";
        QCOMPARE(read(pgn, {"UTF-8"}), "Line 2: It is not UTF-8 text.");
        QCOMPARE(read(pgn, {"UTF-8", true}),
                 "Zoé | Line 2: It is not UTF-8 text. What does not fit is shown as �.");
    }

    void nobodyIsAskedForTheCharsetOfAPicture() {
        QCOMPARE(read(QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)), "No game was found in it.");
    }
};

QTEST_GUILESS_MAIN(CharsetsTest)
#include "tst_charsets.moc"
