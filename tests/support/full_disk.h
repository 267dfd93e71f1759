#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>

namespace quadrille::test {

/// While it lives, this process can create files but write nothing into them.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit none{0, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit usual_{};
};

} // namespace quadrille::test
#endif
