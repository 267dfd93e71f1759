#include "app/desktop/termination.h"

#ifdef Q_OS_UNIX
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace quadrille::desktop {

void onTermination([[maybe_unused]] QObject& context, [[maybe_unused]] std::function<void()> quit) {
#ifdef Q_OS_UNIX
    // A handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    QObject::connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, &context),
                     &QSocketNotifier::activated, &context, std::move(quit),
                     Qt::SingleShotConnection);
    const auto handler = [](int number) {
        std::signal(number, SIG_DFL);
        [[maybe_unused]] const auto written = write(ends[1], "", 1);
    };
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
#endif
}

} // namespace quadrille::desktop
