#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/tcp_proxy.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class TwoProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameOutlivesCutsAndKills_data() {
        QTest::addColumn<QString>("game");
        for (const GameKind* kind : cli::gameKinds())
            QTest::newRow(kind->id.c_str()) << kind->id.c_str();
    }
    void aWholeGameOutlivesCutsAndKills() {
        QFETCH(QString, game);
        const QTemporaryDir home;
        const net::Endpoint here = freeEndpoint();
        TcpProxy proxy(here);
        std::array<QProcess, 2> players;
        const auto start = [&](std::size_t who, const char* how) {
            players.at(who).kill();
            players.at(who).waitForFinished();
            // Under Wine, the new process would inherit the proxy's sockets, and hold them open.
            proxy.cut();
            const net::Endpoint endpoint = who == 0 ? here : proxy.endpoint();
            players.at(who).start(QUADRILLE_PROGRAM, {home.filePath(QString::number(who)), how,
                                                      endpoint.format(), game});
        };
        // In the introduction, at the guest's knock, and at the envelopes that follow.
        std::vector<std::pair<QString, std::function<void()>>> mishaps{
            {"commitment", [&] { start(1, "join"); }}, {"key", [&] { start(0, "host"); }},
            {"\"Ag[E-H]", [&] { start(1, "join"); }},  {"envelope", [&] { start(0, "host"); }},
            {"envelope", [&] { proxy.cut(); }},        {"envelope", [&] { start(1, "resume"); }},
            {"envelope", [&] { start(0, "resume"); }}};
        proxy.alter = [&](QByteArray& line, bool /*isFromHost*/) {
            if (!mishaps.empty() &&
                QString(line).contains(QRegularExpression(mishaps.front().first))) {
                QTimer::singleShot(0, &proxy, mishaps.front().second);
                mishaps.erase(mishaps.begin());
                line.clear();
            }
        };
        start(0, "host");
        start(1, "join");

        const auto finalMoves = [&](int who) {
            const auto record = readRecord(QDir(home.filePath(QString::number(who) + "/current"))
                                               .entryInfoList({QString(game) + "-*.qgame"})
                                               .value(0)
                                               .filePath(),
                                           cli::gameKinds());
            return record && record->tree.isOver() && !record->tree.termination().has_value()
                       ? record->tree.moves()
                       : std::vector<std::string>();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!finalMoves(0).empty() && finalMoves(0) == finalMoves(1), 120'000);
        QVERIFY(mishaps.empty());
        for (QProcess& player : players) {
            player.kill();
            player.waitForFinished();
        }
    }
};

QTEST_GUILESS_MAIN(TwoProcessesTest)
#include "tst_two_processes.moc"
