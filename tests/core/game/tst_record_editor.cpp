#include "core/formats/record_text.h"
#include "core/formats/tree_text.h"
#include "core/game/record_editor.h"
#include "core/lines/records/stones.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

#include <sstream>

using namespace quadrille;
using namespace quadrille::test;

class RecordEditorTest : public QObject {
    Q_OBJECT

    static QString textOf(const GameTree& tree) {
        std::ostringstream out;
        writeTree(out, tree);
        return QString::fromStdString(out.str()).simplified();
    }

    static void editAtRandom(RecordEditor& editor, Random& random, bool withMarks) {
        const auto state = editor.tree().positionAt(editor.cursor())->viewOfMover<lines::State>();
        const int choice = random.below(20);
        if (choice < 10 && state.outcome == ColourOutcome::Undecided)
            QVERIFY(editor.play(
                formatMove(state.rules, random.pick(lines::movesNearStones(state, 3)))));
        else if (choice < 14)
            editor.step(-random.below(4));
        else if (choice == 14)
            editor.switchVariation(1);
        else if (choice == 15)
            editor.promote();
        else if (choice == 16)
            editor.deleteFromCursor();
        else if (choice == 17 && withMarks && !editor.tree().node(editor.cursor()).termination)
            editor.toggleMark(Markup::Shape::Label, {random.below(3), random.below(3)});
        else if (!editor.tree().node(editor.cursor()).termination)
            editor.setComment("Idée [" + std::to_string(random.below(9)) + "] (or not); 1-0");
    }

    static GameTree gameOfRound(int round) {
        const bool isPente = round % 2 == 0;
        GameTree tree = isPente ? treeAfter(pente::kind(), "K10 L9 N10")
                                : treeAfter(morpion::kind(), "H8 J9", {{rulesKey, "five"}});
        if (round % 3 == 0)
            tree = *tree.withSetUp(isPente ? "first A1, second C3, captured 2 4, turn second"
                                           : "first J3, turn first");
        if (round % 5 < 2 && tree.play("D4"))
            std::ignore = tree.terminate(Termination::Resignation, Seat::First);
        return tree;
    }

private slots:
    void aMoveLengthensAnOpenGameAndElseIsAVariation() {
        RecordEditor editor({treeAfter(pente::kind(), "K10 L9")});
        QVERIFY(editor.play("n10"));
        editor.step(-2);
        QVERIFY(editor.play("J9") && editor.play("A1") && !editor.play("A1"));
        QCOMPARE(textOf(editor.tree()), "K10 L9 ( J9 A1 ) N10");
        editor.step(-1);
        editor.promote();
        QCOMPARE(textOf(editor.tree()), "K10 J9 ( L9 N10 ) A1");
        editor.deleteFromCursor();
        QCOMPARE(textOf(editor.tree()), "K10 L9 N10");
        QCOMPARE(editor.tree().ply(), 3U);
    }

    void followingAKnownMoveIsNoEdit() {
        RecordEditor editor({treeAfter(pente::kind(), "K10 L9")});
        editor.step(-1);
        QVERIFY(editor.play("L9") && !editor.canUndo());
    }

    void theKeysOfOneCommentAreUndoneTogether() {
        RecordEditor editor({treeAfter(pente::kind(), "K10 L9")});
        for (const char* typed : {"G", "Go", "Good"})
            editor.setComment(typed);
        editor.step(-1);
        editor.setComment("Usual");
        editor.undo();
        QCOMPARE(textOf(editor.tree()), "K10 L9 comment: Good");
        editor.undo();
        QCOMPARE(textOf(editor.tree()), "K10 L9");
    }

    void everyEditCanBeUndoneAndSaved() {
        Random random(1);
        RecordEditor editor({treeAfter(pente::kind(), "K10 L9 N10")});
        std::vector texts{formatRecord(editor.record())};
        while (texts.size() < 150) {
            const int revision = editor.revision();
            editor.goTo(editor.cursor());
            editAtRandom(editor, random, true);
            if (editor.revision() != revision)
                texts.push_back(formatRecord(editor.record()));
            QCOMPARE(formatRecord(*parseRecord(texts.back(), {&pente::kind()})), texts.back());
        }
        for (auto text = texts.rbegin(); text != texts.rend(); ++text, editor.undo())
            QCOMPARE(formatRecord(editor.record()), *text);
        while (editor.canRedo())
            editor.redo();
        QCOMPARE(formatRecord(editor.record()), texts.back());
    }

    void anExportKeepsAClosingCommentAndACasualSideLine() {
        GameTree tree = treeAfter(pente::kind(), "K10 L9 N10", {{rulesKey, "casual"}});
        QVERIFY(tree.terminate(Termination::Resignation, Seat::Second));
        RecordEditor editor({tree});
        editor.setComment("Too soon");
        editor.step(-2);
        QVERIFY(editor.play("K11"));
        for (const FileFormat& format : std::span(tree.kind().foreignFormat.files).first(2)) {
            const Record back =
                *gamesIn(QByteArray::fromStdString(format.write(editor.record())->text))
                     ->front()
                     .record;
            QCOMPARE(textOf(back.tree), "K10 L9 N10 comment: Too soon ( K11 ) second resigns");
            QCOMPARE(back.started, "");
        }
    }

    void treesAndCommentsSurvivePgnAndSgf() {
        Random random(2);
        for (int round = 0; round < 60; ++round) {

            const GameTree tree = gameOfRound(round);
            for (const FileFormat& format : std::span(tree.kind().foreignFormat.files).first(2)) {
                RecordEditor editor({tree});
                for (int edit = 0; edit < 25; ++edit)
                    if (random.chance(0.5) || editor.tree().ply() == 0)
                        editAtRandom(editor, random, format.name == "SGF");
                const GameTree& edited = editor.tree();
                const Export written = *format.write(editor.record());
                const bool endsAVariation = anyNode(edited, [&](NodeId id) {
                    return edited.node(id).termination && id != edited.current();
                });
                QCOMPARE(std::ranges::any_of(written.minorLosses,
                                             [](const Text& loss) {
                                                 return loss.english().starts_with(
                                                     "The result of a variation is left out");
                                             }),
                         endsAVariation);
                // Neither format has lines beside a game without a move.
                if (endsAVariation || (edited.ply() == 1 && edited.termination()))
                    continue;
                const std::string& text = written.text;
                const ReadResult back = gamesIn(QByteArray::fromStdString(text))->front();
                QVERIFY2(!back.fault && !back.warning, text.c_str());
                QCOMPARE(back.record->tree.setUp(), edited.setUp());
                QVERIFY2(textOf(back.record->tree) == textOf(edited),
                         (text + textOf(edited).toStdString()).c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(RecordEditorTest)
#include "tst_record_editor.moc"
