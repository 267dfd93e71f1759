#include "core/play/engines/process_group.h"

#include <csignal>
#include <unistd.h>

namespace quadrille {

struct ProcessGroup::Platform {
    pid_t group = 0;
    /// Kills the group once its input closes, which also happens if Quadrille crashes.
    QProcess guard;
};

ProcessGroup::ProcessGroup(QProcess& process) : platform_(std::make_unique<Platform>()) {
    process.setChildProcessModifier(setsid);
    platform_->guard.setChildProcessModifier(setsid);
    QObject::connect(&process, &QProcess::started, &platform_->guard, [this, &process] {
        platform_->group = static_cast<pid_t>(process.processId());
        platform_->guard.start("/bin/sh", {"-c", "read -r line; kill -s KILL -- -$0",
                                           QString::number(platform_->group)});
    });
}

ProcessGroup::~ProcessGroup() {
    if (platform_->group > 0)
        kill(-platform_->group, SIGKILL);
    platform_->guard.kill();
    platform_->guard.waitForFinished();
}

} // namespace quadrille
