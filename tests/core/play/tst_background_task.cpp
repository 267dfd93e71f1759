#include "core/play/background_task.h"

#include <QSemaphore>
#include <QTest>

using namespace quadrille;

class BackgroundTaskTest : public QObject {
    Q_OBJECT

private slots:
    void progressAndTheResultArriveInOrderOnTheOwnersThread() {
        BackgroundTask task;
        std::vector<int> heard;
        const auto hear = [&, owner = std::this_thread::get_id()](int number) {
            heard.push_back(std::this_thread::get_id() == owner ? number : -1);
        };
        task.start(
            [&](const std::stop_token&) {
                task.post([&] { hear(1); });
                return 2;
            },
            hear);
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(heard, std::vector({1, 2}));
    }

    void finishedWorkIsNotHeardOfOnceItIsReplaced() {
        BackgroundTask task;
        std::vector<int> heard;
        const auto hear = [&](int number) { heard.push_back(number); };
        // With MinGW and GCC 12, a std::latch can miss its wake-up.
        QSemaphore hasPosted;
        task.start(
            [&](const std::stop_token&) {
                task.post([&] { hear(0); });
                hasPosted.release();
                return 1;
            },
            hear);
        hasPosted.acquire();
        task.start([](const std::stop_token&) { return 2; }, hear);
        task.finish();
        QCoreApplication::processEvents();
        QCOMPARE(heard, std::vector({2}));
    }

    void theCallbackMayDestroyItsTask() {
        auto task = std::make_unique<BackgroundTask>();
        task->start([](const std::stop_token&) { return 1; }, [&](int) { task.reset(); });
        QTRY_VERIFY(!task);
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "tst_background_task.moc"
