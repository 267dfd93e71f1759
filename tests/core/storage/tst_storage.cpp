#include "core/morpion/game.h"
#include "core/storage/files.h"
#include "core/storage/game_store.h"
#include "core/storage/settings.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace quadrille;
using namespace quadrille::test;

namespace {

/// Two humans at morpion, kept in a folder.
struct KeptSession {
    explicit KeptSession(const QTemporaryDir& folder) : store(folder.path()) {
        for (const auto signal : {&DataFolder::problem, &DataFolder::savingFailed})
            QObject::connect(&store.folder, signal, [this](const Text& message) {
                problems << QString::fromStdString(message.english());
            });
        store.open();
        store.keep(tables);
        table = &tables.local(morpion::kind());
    }
    void play(std::initializer_list<const char*> moves) {
        for (const char* move : moves)
            QVERIFY(table->play(move));
        store.folder.writes().flush();
        QCoreApplication::processEvents();
    }

    QStringList problems;
    GameStore store;
    Tables tables{[](const GameKind& /*kind*/) { return GameSettings(); }};
    LocalTable* table = nullptr;
};

QStringList filesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        paths << file.filePath();
    return paths;
}

} // namespace

class StorageTest : public QObject {
    Q_OBJECT

    QString autosave() const { return folder_->filePath("current/morpion.qgame"); }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void aGameResumesWithItsUndoneMoves() {
        {
            KeptSession first(*folder_);
            first.play({"B2", "A1", "C3"});
            first.table->undo();
        }
        KeptSession second(*folder_);
        QCOMPARE(second.table->tree().moves(), (std::vector<std::string>{"B2", "A1"}));
        QVERIFY(second.table->canRedo());
        QCOMPARE(second.problems, QStringList());
    }

    void theFirstResultKeepsItsFileWhateverIsUndone() {
        KeptSession kept(*folder_);
        kept.play({"A1", "B1", "A2", "B2", "C3", "B3"});
        kept.table->undo();
        kept.table->undo();
        kept.play({"A3"});
        const QStringList archive = filesIn(folder_->filePath("archive"));
        QCOMPARE(archive.size(), 2);
        for (const QString& path : archive) {
            const Record filed = *readRecord(path, cli::gameKinds());
            QCOMPARE(filed.tree.outcome(),
                     filed.practice ? Outcome::FirstWins : Outcome::SecondWins);
        }
    }

    void playingOnFromAnArchivedGameLeavesItIntact() {
        KeptSession kept(*folder_);
        kept.play({"A1", "B1", "A2", "B2", "A3"});
        const QString original = filesIn(folder_->filePath("archive")).at(0);
        const QByteArray before = contentOf(original);
        kept.table->resumeCopyOf(*readRecord(original, cli::gameKinds()));
        kept.table->undo();
        kept.play({"C3", "B3"});
        QCOMPARE(contentOf(original), before);
        QCOMPARE(filesIn(folder_->filePath("archive")).size(), 2);
    }

    void anAbandonedGameIsKept() {
        KeptSession kept(*folder_);
        kept.table->newGame();
        kept.play({"B2"});
        kept.table->newGame();
        kept.play({});
        const QStringList abandoned = filesIn(folder_->filePath("abandoned"));
        QCOMPARE(abandoned.size(), 1);
        QCOMPARE(readRecord(abandoned[0], cli::gameKinds())->tree.moves().at(0), "B2");
    }

    void anUnreadableAutosaveIsKeptAndReported_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = contentOf(QUADRILLE_FIXTURES "/morpion-format-1.qgame");
        QTest::newRow("truncated") << whole.chopped(8) << "cut short";
        QTest::newRow("zero-filled") << QByteArray(200, '\0') << "not a Quadrille game";
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("newer") << QByteArray(whole).replace("record 1", "record 9")
                               << "newer Quadrille";
    }
    void anUnreadableAutosaveIsKeptAndReported() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        QVERIFY(writeFile(autosave(), content));
        KeptSession kept(*folder_);
        kept.play({"B2"});
        QStringList files = filesIn(folder_->filePath("current"));
        QVERIFY(files.removeOne(autosave()));
        QCOMPARE(files.size(), 1);
        QCOMPARE(contentOf(files[0]), content);
        QCOMPARE(kept.problems.size(), 1);
        QVERIFY(kept.problems[0].contains(cause));
        QVERIFY(kept.problems[0].contains(QFileInfo(files[0]).fileName()));
    }

    void aFolderThatCannotBeWrittenIsReportedOnce() {
        QVERIFY(writeFile(folder_->filePath("current"), "in the way"));
        KeptSession kept(*folder_);
        kept.play({"B2", "A1"});
        QCOMPARE(kept.problems.size(), 1);
        QVERIFY(kept.problems[0].contains("read-only"));

        QVERIFY(QFile::remove(folder_->filePath("current")));
        QVERIFY(kept.store.folder.writes().flush());
        QCOMPARE(readRecord(autosave(), cli::gameKinds())->tree.moves().size(), 2U);
    }

    void anAutosaveStaysUntilItsGameIsFiled() {
        QVERIFY(writeFile(folder_->filePath("abandoned"), "in the way"));
        KeptSession kept(*folder_);
        kept.play({"B2"});
        kept.table->newGame();
        kept.play({"A1"});
        QVERIFY(!kept.store.folder.writes().flush());
        QCOMPARE(readRecord(autosave(), cli::gameKinds())->tree.moves().at(0), "B2");

        QVERIFY(QFile::remove(folder_->filePath("abandoned")));
        QVERIFY(kept.store.folder.writes().flush());
        QCOMPARE(filesIn(folder_->filePath("abandoned")).size(), 1);
        QCOMPARE(readRecord(autosave(), cli::gameKinds())->tree.moves().at(0), "A1");
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFile() {
#ifdef Q_OS_UNIX
        QVERIFY(writeFile(autosave(), "old"));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{10, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Status written = writeFile(autosave(), QByteArray(100, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!written);
        QCOMPARE(contentOf(autosave()), "old");
        QCOMPARE(filesIn(folder_->filePath("current")).size(), 1);
#else
        QSKIP("Needs a limit on the size of files.");
#endif
    }

    void aSecondCopyLeavesTheFirstsGamesAlone() {
        KeptSession first(*folder_);
        first.play({"B2"});
        const QByteArray saved = contentOf(autosave());
        KeptSession second(*folder_);
        second.play({"A1", "B1", "A2", "B2", "A3"});
        QCOMPARE(second.problems.size(), 1);
        QVERIFY(second.problems[0].contains("already running"));
        QCOMPARE(contentOf(autosave()), saved);
        QCOMPARE(filesIn(folder_->filePath("archive")).size(), 1);
    }

    void anExistingFolderBecomesItsOwnersAlone() {
#ifdef Q_OS_WIN
        QSKIP("Windows keeps each user's data private by itself.");
#endif
        const QTemporaryDir home;
        const QFile::Permissions own = QFile::permissions(home.path());
        const QFile::Permissions others =
            QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QVERIFY(!own.testAnyFlags(others) && QFile::setPermissions(home.path(), own | others));
        DataFolder(home.path()).lock();
        QCOMPARE(QFile::permissions(home.path()), own);
    }

    void aDamagedLockShutsNobodyOut() {
        QVERIFY(writeFile(folder_->filePath("lock"), QByteArray(20, '\0')));
        QCOMPARE(KeptSession(*folder_).problems, QStringList());
    }

    void settingsOfFormatOneOpenWhole() {
        std::vector<Text> faults;
        const auto settings = parseSettings(contentOf(QUADRILLE_FIXTURES "/settings-format-1.json"),
                                            cli::gameKinds(), faults);
        QCOMPARE(errorOf(settings), "");
        QCOMPARE(settings->language, "fr");
        QCOMPARE(settings->lastGame, "pente");
        QVERIFY(!settings->animations);
        QCOMPARE(settings->games.at("pente").thinkingTime.count(), 2500);
        const GameSettings& naval = settings->games.at("naval");
        QCOMPARE(naval.players[1], PlayerInfo::computer("captain"));
        QVERIFY(!naval.learns);
        QCOMPARE(naval.options.at("diagonal"), "yes");
        QCOMPARE(naval.starter, Starter::PlayerTwo);
        QCOMPARE(naval.options.at(rulesKey), "grand");
        QCOMPARE(settings->games.at("morpion").players[0], PlayerInfo::human("Zoé"));
        QCOMPARE(*parseSettings(formatSettings(*settings), cli::gameKinds(), faults), *settings);
        QVERIFY(faults.empty());
    }

    void anUnknownValueCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("naval");
        QTest::addColumn<QString>("named");
        QTest::newRow("level")
            << QByteArray(
                   R"("players": [{"human": "Zoé"}, {"computer": "kraken"}], "options": {"extra-shot": "yes"})")
            << "kraken";
        QTest::newRow("rules")
            << QByteArray(
                   R"("players": [{"human": "Zoé"}], "options": {"rules": "martian", "extra-shot": "yes"})")
            << "martian";
        QTest::newRow("option")
            << QByteArray(
                   R"("players": [{"human": "Zoé"}], "options": {"mines": "3", "extra-shot": "yes"})")
            << "mines";
        QTest::newRow("fleet")
            << QByteArray(
                   R"("players": [{"human": "Zoé"}], "options": {"rules": "custom", "rows": "5", "columns": "5", "extra-shot": "yes"})")
            << "fleet";
    }

    void anUnknownValueCostsOnlyItself() {
        QFETCH(QByteArray, naval);
        QFETCH(QString, named);
        const QTemporaryDir home;
        QVERIFY(writeFile(
            home.filePath("settings.json"),
            R"({"format": 1, "theme": "dark", "games": {"pente": {"options": {"rules": "keryo"}}, "naval": {)" +
                naval + "}}}"));
        const auto [settings, problem] = SettingsFile(home.path()).load(cli::gameKinds());
        QVERIFY2(QString::fromStdString(problem->english()).contains(named),
                 problem->english().c_str());
        QCOMPARE(settings.theme, "dark");
        QCOMPARE(settings.games.at("pente").options.at(rulesKey), "keryo");
        const GameSettings& kept = settings.games.at("naval");
        QCOMPARE(kept.players,
                 (std::array{PlayerInfo::human("Zoé"), PlayerInfo::computer("tourist")}));
        QCOMPARE(kept.options.at(rulesKey), "french");
        QCOMPARE(kept.options.at("extra-shot"), "yes");
    }

    void unreadableSettingsAreKeptAndReported() {
        const QByteArray whole = contentOf(QUADRILLE_FIXTURES "/settings-format-1.json");
        for (const QByteArray& content :
             {whole.left(100), QByteArray(100, '\0'), QByteArray(),
              QByteArray(whole).replace("\"format\": 1", "\"format\": 2")}) {
            const QTemporaryDir folder;
            QVERIFY(writeFile(folder.filePath("settings.json"), content));
            const auto loaded = SettingsFile(folder.path()).load(cli::gameKinds());
            QVERIFY(loaded.problem);
            QCOMPARE(loaded.settings, Settings::defaultsFor(cli::gameKinds()));
            const QString kept = filesIn(folder.path()).at(0);
            QVERIFY(kept.contains("unreadable"));
            QCOMPARE(contentOf(kept), content);
        }
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "tst_storage.moc"
