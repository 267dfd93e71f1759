#include "core/base/random.h"
#include "core/people/notebook.h"

#include <QJsonDocument>
#include <QTest>

#include <set>

using namespace quadrille;

class ProfilesTest : public QObject {
    Q_OBJECT

    static void solve(Profiles& profiles, const std::string& id, const QString& puzzle) {
        Progress progress = profiles.progressOf(id, "pente");
        progress.puzzlesSolved << puzzle;
        profiles.setProgress(id, "pente", progress);
    }

    static QStringList solvedBy(const Profiles& profiles, const std::string& id) {
        return profiles.progressOf(id, "pente").puzzlesSolved;
    }

private slots:
    // Stored records depend on it.
    void theIdOfANameNeverChanges() {
        QCOMPARE(profileIdFor({}), "e3b0c44298fc");
        QCOMPARE(profileIdFor("ABC"), "ba7816bf8f01");
    }

    void caseSpacingAndAccentsAsTypedMakeNoOtherPerson() {
        Profiles profiles;
        const Profile& zoe = profiles.add("Zoé Ann");
        for (const char* spelling : {"zoé ann", "ZOÉ  ANN ", "Zoe\u0301 Ann"})
            QCOMPARE(&profiles.add(spelling), &zoe);
        QVERIFY(&profiles.add("Zoe Ann") != &zoe);
    }

    void earlierGamesFollowARenamedPersonAndNotTheirOldName() {
        Profiles profiles;
        const Profile& ann = profiles.add("Ann");
        QVERIFY(profiles.rename(ann.id, "Anna"));
        const Profile& newcomer = profiles.add("Ann");
        QVERIFY(newcomer.id != ann.id);
        QCOMPARE(profiles.identify(PlayerInfo::human("ann")), ann.player());
        QVERIFY(!profiles.rename(newcomer.id, "ANNA"));
        QVERIFY(!profiles.rename(newcomer.id, "  "));
    }

    void aMergeAndADeletionCanBeUndone() {
        Profiles profiles;
        const Profile& ann = profiles.add("Ann");
        const Profile& bob = profiles.add("Bob");
        solve(profiles, ann.id, "a");
        solve(profiles, bob.id, "b");
        profiles.merge(bob.id, ann.id);
        QCOMPARE(solvedBy(profiles, ann.id), QStringList({"a", "b"}));
        QCOMPARE(profiles.identify(bob.player()), ann.player());
        solve(profiles, ann.id, "c");
        profiles.restore(bob.id);
        QCOMPARE(solvedBy(profiles, ann.id), QStringList({"a", "c"}));
        profiles.remove(bob.id);
        QCOMPARE(solvedBy(profiles, profiles.add("Bob").id), QStringList());
        profiles.restore(bob.id);
        QCOMPARE(bob.name, "Bob 2");
        QCOMPARE(solvedBy(profiles, bob.id), QStringList{"b"});
    }

    void whoeverTakesTheNamelessGamesKeepsThoseAgainstThatPlayer() {
        Profiles profiles;
        const Profile& ann = profiles.add("Ann");
        profiles.merge(profileIdFor({}), ann.id);
        const auto players =
            profiles.identify(PerSeat<PlayerInfo>{PlayerInfo::human(), PlayerInfo::human("Ann")});
        QCOMPARE(players.first, PlayerInfo::guest());
        QCOMPARE(players.second, ann.player());
    }

    void aLoopOfMergesInTheFileIsBroken() {
        Notebook notebook;
        notebook.load(
            QJsonDocument::fromJson(R"({"profiles": {"a": {"name": "Ann", "merged into": "b"},
            "b": {"name": "Bob", "merged into": "a"}, "../x": {"name": "Eve"}}})")
                .object());
        QCOMPARE(notebook.profiles().find("a"), notebook.profiles().find("b"));
        QCOMPARE(notebook.profiles().present().size(), 2U);
    }

    void noRunOfChangesLosesAPuzzleOrRepeatsAName() {
        const std::array<QString, 5> names{"", "Ann", "ann", "Bob", "Eve"};
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Notebook notebook;
            Profiles& profiles = notebook.profiles();
            std::map<QString, std::string> solvers;
            for (int step = 0; step < 40; ++step) {
                const std::string one = random.pick(profiles.all())->id;
                const std::string other = random.pick(profiles.all())->id;
                const std::array<std::function<void()>, 6> changes{
                    [&] { profiles.add(random.pick(names)); },
                    [&] { std::ignore = profiles.rename(one, random.pick(names)); },
                    [&] { profiles.merge(one, other); },
                    [&] { profiles.remove(one); },
                    [&] { profiles.restore(one); },
                    [&] {
                        solve(profiles, one, QString::number(step));
                        solvers[QString::number(step)] = profiles.find(one)->id;
                    }};
                random.pick(changes)();
                std::set<std::string> spelt;
                for (const Profile* person : profiles.present())
                    QVERIFY(spelt.insert(profileIdFor(person->name)).second);
            }
            Notebook reread;
            reread.load(notebook.toJson());
            QCOMPARE(reread.toJson(), notebook.toJson());
            for (const auto& [puzzle, id] : solvers)
                QVERIFY(solvedBy(reread.profiles(), id).contains(puzzle));
        }
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "tst_profiles.moc"
