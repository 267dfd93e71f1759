#include <QCoreApplication>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <iostream>

// An engine that strays as real ones do. It holds the lock file that its first argument names,
// answers each request for a move with its next argument, and never ends by itself.

namespace {

void perform(const QString& answer, const QString& lockFile) {
    if (answer == "crash")
        std::abort();
    if (answer == "exit")
        std::_Exit(3);
    while (answer == "flood")
        std::cout << "MESSAGE " << std::string(100, 'x');
    if (answer == "spawn")
        (new QProcess(qApp))->start(QCoreApplication::applicationFilePath(), {lockFile + "-child"});
    else if (answer != "hang")
        std::cout << QString(answer).replace('|', "\r\n").toStdString() << '\r' << std::flush;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    QStringList answers = QCoreApplication::arguments().mid(1);
    const QString lockFile = answers.takeFirst();
    QLockFile lock(lockFile);
    lock.setStaleLockTime(0);
    lock.lock();
    bool isSwap2 = false;
    for (std::string line; std::getline(std::cin, line);) {
        isSwap2 = isSwap2 || line.starts_with("SWAP2BOARD");
        if (line.starts_with("START"))
            perform("MESSAGE hello|ok", lockFile);
        else if (line.starts_with("DONE") && isSwap2)
            perform("UNKNOWN", lockFile);
        else if (line.starts_with("BEGIN") || line.starts_with("TURN") ||
                 line.starts_with("DONE") || line.starts_with("PLAY"))
            perform(answers.isEmpty() ? "hang" : answers.takeFirst(), lockFile);
    }
    QThread::sleep(600);
}
