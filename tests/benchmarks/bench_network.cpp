#include "tests/support/headless_app.h"
#include "tests/support/test_relay.h"
#include "tests/support/window_driver.h"

#include <QApplication>

#include <iostream>

// How long a move takes from one window to the other through a relay on loopback.
//   bench_network
// With arguments, it leaves twenty games under way in a data folder, for scripts/bench-launch.
//   bench_network DATA-FOLDER RELAY

using namespace quadrille;
using namespace quadrille::test;

namespace {

void require(bool isDone) {
    if (!isDone)
        qFatal("The friends did not get through to each other.");
}

void await(const std::function<bool()>& isDone) {
    const QDeadlineTimer deadline(60'000);
    while (!isDone()) {
        require(!deadline.hasExpired());
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Gives the host's table and the guest's.
std::array<Table*, 2> meet(net::Network& host, net::Network& guest, const std::string& game) {
    net::Courier& hosts = **host.invite({game}, PlayerInfo::human("Ann"), {});
    const net::Courier& guests =
        **guest.accept(*net::Invitation::find(hosts.copyLink()), PlayerInfo::human("Bob"));
    await([&] { return !hosts.session().awaitsGuest(); });
    return {&hosts.table(), &guests.table()};
}

/// Whether a move was made. It returns once the other side has it.
bool playOneMove(const std::array<Table*, 2>& tables, Random& random) {
    const std::size_t ply = tables[0]->tree().ply();
    if (tables[0]->tree().isOver())
        return false;
    for (Table* table : tables)
        playIfDue(*table, random);
    await([&] { return std::min(tables[0]->tree().ply(), tables[1]->tree().ply()) > ply; });
    return true;
}

void measureMoves() {
    const TestRelay relay;
    std::array<WindowDriver, 2> apps;
    for (WindowDriver& app : apps) {
        app.scope.onlyRelays = {relay.url()};
        app.restart();
    }
    Random random(1);
    std::vector<double> times;
    for (const char* game : {"naval", "pente"}) {
        const auto tables = meet(apps[0].model().network(), apps[1].model().network(), game);
        QElapsedTimer timer;
        for (timer.start(); playOneMove(tables, random); timer.start()) {
            for (WindowDriver& app : apps)
                app.window().repaint();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(times);
    std::cout << times.size() << " moves through a relay, saved and painted on both sides: median "
              << times[times.size() / 2] << " ms, slowest " << times.back() << " ms\n";
}

void leaveTables(const QString& folder, const QUrl& relay) {
    const QTemporaryDir home;
    HeadlessApp player(folder, {relay});
    HeadlessApp other(home.path(), {relay});
    Random random(1);
    for (std::size_t index = 0; index < 20; ++index) {
        const std::string game = index % 2 == 0 ? "naval" : "pente";
        const auto tables = index < 10 ? meet(player.network, other.network, game)
                                       : meet(other.network, player.network, game);
        for (int ply = 0; ply < (game == "naval" ? 60 : 12); ++ply)
            playOneMove(tables, random);
    }
    player.network.suspend();
    require(player.store.folder.writes().flush());
}

/// scripts/bench-launch stops its watch when the window is up, and these come after that.
void measureReading(const QString& folder) {
    DataFolder data(folder);
    Tables tables;
    net::Network network(data, tables, cli::gameKinds());
    const QString naval = QDir(folder + "/current").entryInfoList({"naval-*"}).front().baseName();
    QElapsedTimer timer;
    timer.start();
    network.preload(naval.toStdString());
    std::cout << "The table on show is read in " << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    timer.start();
    network.resume();
    std::cout << " ms, and the others in " << static_cast<double>(timer.nsecsElapsed()) / 1e6
              << " ms\n";
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): only a bug could throw
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments(); words.size() == 3) {
        leaveTables(words[1], words[2]);
        measureReading(words[1]);
    } else {
        measureMoves();
    }
}
