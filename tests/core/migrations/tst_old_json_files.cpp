#include "core/migrations/old_json_files.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "core/pente/puzzles.h"
#include "core/people/notebook.h"
#include "core/storage/habit_store.h"
#include "core/training/mistake_deck.h"
#include "core/training/puzzle_progress.h"
#include "tests/support/games.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class OldJsonFilesTest : public QObject {
    Q_OBJECT

    static QJsonObject parsed(const QByteArray& text) {
        return QJsonDocument::fromJson(text).object();
    }

    Profiles& upgrade(const QByteArray& notebook, const QByteArray& settings = {}) {
        notebook_.emplace().load(upgradeNotebook(parsed(notebook), parsed(settings)));
        return notebook_->profiles();
    }

    std::optional<Notebook> notebook_;

private slots:
    void aNotebookOfVersion01IsTheNamelessPlayers() {
        Profiles& profiles = upgrade(contentOf(QUADRILLE_FIXTURES "/notebook-format-1.json"));
        const Profile& nameless = *profiles.findByName({});
        QCOMPARE(profiles.progressOf(nameless.id, "pente").lessonsDone,
                 QStringList({"capture", "five"}));
        QCOMPARE(nameless.invitations, QStringList{"pente lessons"});
        QCOMPARE(notebook_->patternTable()->size(), 1);
    }

    void aPuzzleSolvedInVersion01StaysSolved() {
        Profiles& profiles = upgrade(R"({"format": 1, "lists": {"pente puzzles solved": [
            "pente K10 J11 K13 J13 H10 J12 J10 L10 F10 G10 H11 K9 G12 M11 F13 E14 J8 L11 N11 K11 M9 J14 J15 G14 H13"]}})");
        QCOMPARE(PuzzleProgress({&profiles, profileIdFor({}), &pente::kind()})
                     .countSolved(pente::puzzles().puzzles),
                 1);
    }

    void theMissedWinsOfVersion01BecomeMistakes() {
        Profiles& profiles = upgrade(R"({"format": 1, "lists": {
            "pente missed wins": ["2 pente K10 A1 N10 A3 M10 A5", "1 pente K10 A1 N10 A3 M10 A5 L10 A7"],
            "pente puzzles solved": ["pente K10 A1 N10 A3 M10 A5"]}})");
        const MistakeDeck deck({&profiles, profileIdFor({}), &pente::kind()});
        QCOMPARE(deck.dueOn(QDate(2026, 3, 1)),
                 std::vector<std::string>{"pente K10 A1 N10 A3 M10 A5 L10 A7"});
        QVERIFY(deck.exercise("pente K10 A1 N10 A3 M10 A5 L10 A7")
                    ->task.english()
                    .ends_with("Find it."));
    }

    void thoseWhoWereSeatedInVersion01KeepTheCommonLists() {
        const Profiles& profiles =
            upgrade(R"({"format": 1, "lists": {"pente lessons done": ["five"]}})",
                    R"({"people": ["Bob"], "games": {"naval": {"players": [{"human": "Ann"}]}}})");
        QCOMPARE(profiles.progressOf(profileIdFor("Ann"), "pente").lessonsDone,
                 QStringList{"five"});
        QCOMPARE(profiles.progressOf(profileIdFor("Bob"), "pente").lessonsDone, QStringList());
    }

    void aMistakeOfVersion02KeepsItsPositionAndItsMoves() {
        Profiles& profiles =
            upgrade(contentOf(QUADRILLE_FIXTURES "/folders-0.2/data/notebook.json"));
        const auto exercise = MistakeDeck({&profiles, profileIdFor("Zoé"), &morpion::kind()})
                                  .exercise("five H8 I9 I8 J9 J8");
        QVERIFY(exercise);
        QVERIFY(exercise->task.english().starts_with("You played K9 here."));
    }

    void twoSpellingsOfANameBecomeOnePersonWithAllThatEachHad() {
        const Profiles& profiles = upgrade(
            R"({"format": 1, "lists": {"earlier players": [], "network name": ["Captain"],
            "pente puzzles solved by Ann": ["a"], "pente puzzle rating by Ann": ["900", "200", "0.06"],
            "pente puzzles solved by ann": ["b", "c"], "pente puzzle rating by ann": ["1200", "150", "0.06"],
            "pente lessons done by Stand by Me": ["five"]}})",
            R"({"last game": "pente", "games": {"pente": {"players": [{"human": "Ann"}]}}})");
        QCOMPARE(profiles.present().size(), 3U);
        const Profile& ann = *profiles.findByName("ANN");
        QCOMPARE(ann.name, "Ann");
        QCOMPARE(ann.networkName, "Captain");
        QCOMPARE(profiles.progressOf(ann.id, "pente").puzzlesSolved, QStringList({"b", "c", "a"}));
        QCOMPARE(profiles.progressOf(ann.id, "pente").puzzleRating->value, 1200);
        QCOMPARE(profiles.progressOf(profileIdFor("Stand by Me"), "pente").lessonsDone.size(), 1);
    }

    void thePresentFormatsAreWrittenAsTheyWereRead() {
        const QByteArray notebook = contentOf(QUADRILLE_FIXTURES "/notebook-format-3.json");
        HabitStore habits(upgrade(notebook));
        QCOMPARE(notebook_->toJson(), parsed(notebook));
        const QJsonObject stored = parsed(contentOf(QUADRILLE_FIXTURES "/habits-format-2.json"));
        habits.load(upgradeHabits(stored));
        QCOMPARE(habits.gamesSeen("naval", profileIdFor("Zoé")), 1);
        QCOMPARE(habits.toJson(), stored);
    }

    void habitsGoToTheProfileOfTheirName() {
        const QJsonObject old = parsed(contentOf(QUADRILLE_FIXTURES "/habits-format-1.json"));
        const QJsonArray before = old["seen"].toArray();
        const QJsonArray after = upgradeHabits(old)["seen"].toArray();
        QVERIFY(!before.isEmpty());
        QCOMPARE(after.size(), before.size());
        for (qsizetype index = 0; index < after.size(); ++index) {
            QCOMPARE(after[index]["lesson"], before[index]["lesson"]);
            QCOMPARE(after[index]["profile"].toString().toStdString(),
                     profileIdFor(before[index]["player"].toString()));
        }
    }
};

QTEST_GUILESS_MAIN(OldJsonFilesTest)
#include "tst_old_json_files.moc"
