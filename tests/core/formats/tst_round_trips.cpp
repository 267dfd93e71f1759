#include "core/base/strings.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/lines/records/stones.h"
#include "core/morpion/game.h"
#include "core/pente/game.h"
#include "tests/support/games.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::test;

/// Whatever is written reads back the same, or the export says what it left out.
class RoundTripsTest : public QObject {
    Q_OBJECT

    static std::string awkwardText(Random& random, bool mayHaveLines) {
        static const std::vector<std::string> pieces{"good",
                                                     "Zoé 森",
                                                     "\"",
                                                     "\\",
                                                     "]",
                                                     "[",
                                                     "[1]",
                                                     "{",
                                                     "}",
                                                     ";",
                                                     ";B[aa]",
                                                     "(;",
                                                     "K10 L9",
                                                     "1-0",
                                                     "%",
                                                     ">",
                                                     "#",
                                                     "!",
                                                     "?!",
                                                     "$14",
                                                     ":",
                                                     "“x”]",
                                                     "end",
                                                     "\"]",
                                                     "CA[",
                                                     " ",
                                                     "  ",
                                                     "[Event \"x\"]",
                                                     "?g=gm+h8i9",
                                                     "Quadrille record 3",
                                                     std::string(401, 'x')};
        std::string text;
        for (int count = 1 + random.below(5); count > 0; --count)
            text += random.pick(pieces) + std::string(mayHaveLines ? random.below(3) : 0, '\n');
        return std::string(trimmed(text));
    }

    static Record randomRecord(Random& random) {
        const auto [kind, rules] = random.pick(
            std::vector<std::pair<const GameKind*, const char*>>{{&pente::kind(), "pente"},
                                                                 {&pente::kind(), "keryo"},
                                                                 {&morpion::kind(), "five"},
                                                                 {&morpion::kind(), "renju"},
                                                                 {&morpion::kind(), "five-20"}});
        Record record{treeAfter(*kind, "", {{rulesKey, rules}})};
        GameTree& tree = record.tree;
        if (random.below(6) == 0)
            tree = *tree.withSetUp("first A1 K9, second M3, turn second");
        for (int count = random.below(14); count > 0; --count) {
            const Cell point = random.pick(lines::legalMoves(lines::boardOf(tree)));
            std::ignore =
                tree.play(random.below(12) == 0 ? "pass" : tree.position().formatCell(point));
            if (random.below(3) == 0)
                tree.annotate(tree.current()).comment = awkwardText(random, true);
            if (random.below(20) == 0)
                tree.annotate(tree.current()).marks = {
                    {Markup::Shape::Label, point, "a" + awkwardText(random, false)}};
            if (random.below(6) == 0)
                tree.undo();
        }
        if (random.below(4) == 0)
            tree.annotate(NodeId::Root).comment = awkwardText(random, true);
        if (random.below(2) == 0)
            std::ignore =
                tree.terminate(random.pick(std::array{Termination::Resignation, Termination::Time,
                                                      Termination::Agreement}),
                               random.pick(bothSeats));
        record.players = {PlayerInfo::human("a" + awkwardText(random, false)),
                          PlayerInfo::human("Bob")};
        record.started = random.pick(std::array{"", "1996", "1996-05", "1996-05-03"});
        if (random.below(3) == 0)
            record.tags.push_back({random.pick(std::array{"Event", "Round", "Moon"}),
                                   "a" + awkwardText(random, false)});
        return record;
    }

    /// Spaces at the end of a line do not count, nor does the order of variations.
    static std::string describe(const GameTree& tree, NodeId id) {
        std::string text = tree.node(id).move + (tree.isPlayed(id) ? "*" : "");
        for (const QString& line : QString::fromStdString(tree.annotations(id).comment).split('\n'))
            text += '<' + line.trimmed().toStdString() + '>';
        for (const Markup& mark : tree.annotations(id).marks)
            text += tree.position().formatCell(mark.cell) + mark.label;
        std::set<std::string> children;
        for (const NodeId child : tree.children(id))
            children.insert('(' + describe(tree, child) + ')');
        return text + join({children.begin(), children.end()}, "");
    }

    static QString describe(const Record& record) {
        const GameTree& tree = record.tree;
        return QString::fromStdString(
            join({tree.options().at(rulesKey), tree.setUp().empty() ? "" : "set up",
                  std::string(scoreOf(tree.outcome())), std::string(tree.endReason()),
                  record.started, std::string(trimmed(record.players.first.name)),
                  record.players.second.name, record.tag("Event"), record.tag("Round"),
                  record.tag("Moon"), describe(tree, NodeId::Root)},
                 "|"));
    }

private slots:
    void whatIsWrittenIsReadOrNamed() {
        Random random(22);
        std::map<std::string, int> whole;
        for (int game = 0; game < 1500; ++game) {
            const Record record = randomRecord(random);
            std::vector<std::pair<std::string, Result<Export>>> written{
                {"ours", Export{formatRecord(record)}}};
            for (const FileFormat& format : exportFormatsOf(record.tree))
                if (format.name != "PSQ")
                    written.emplace_back(format.name, format.write(record));
            for (const auto& [name, exported] : written) {
                const char* const text = exported->text.c_str();
                const auto read = gamesIn(text);
                QVERIFY2(read && read->size() == 1 && !read->front().fault &&
                             !read->front().warning,
                         qPrintable(digest(text) + '\n' + text));
                const Record& back = *read->front().record;
                QCOMPARE(back.tree.moves(), record.tree.moves());
                if (exported->losses.empty()) {
                    QVERIFY2(describe(back) == describe(record),
                             qPrintable(describe(back) + '\n' + describe(record) + '\n' + text));
                    ++whole[name];
                }
            }
        }
        QVERIFY(whole["ours"] == 1500 && whole["SGF"] > 1000 && whole["PGN"] > 800);
    }

    void psqNamesWhatItLeavesOut() {
        Record record{treeAfter(morpion::kind(), "H8 I9", {{rulesKey, "renju"}})};
        const ForeignWriter write = morpion::kind().foreignFormat.files.back().write;
        QVERIFY(write(record)->losses.empty());
        QCOMPARE(digest(write(record)->text.c_str()), "renju H8 I9 *");
        record.tree.undo();
        QCOMPARE(write(record)->losses.at(0).english(), "The variations are left out.");
        QVERIFY(record.tree.play("pass"));
        QCOMPARE(errorOf(write(record)), "PSQ cannot hold a pass.");
    }
};

QTEST_GUILESS_MAIN(RoundTripsTest)
#include "tst_round_trips.moc"
